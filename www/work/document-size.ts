// Tells the documents whose link can be made within a few frames from those that need the worker.

import type { Doc } from "../engine/types";
import { exceeds, isLongText } from "../engine/workload";
import { lessonOf, puzzleOf, simulationOf } from "./activity";

/** Besides its own cases, a light document holds up to so many values or letters. */
const MAX_LIGHT_EXTRAS = 500_000;
/** What a scene counts for by itself. */
const SCENE = 1_000;

function restOf(doc: Doc): number {
  const { title = "", text = "", question = "", explanation = "" } = doc.caption ?? {};
  return [title, text, question, explanation, puzzleOf(doc)?.terms.locked ?? "", simulationOf(doc)?.trail ?? ""].reduce(
    (sum, { length }) => sum + length,
    SCENE,
  );
}

export function isLargeDocument(doc: Doc): boolean {
  const { title = "", scenes = [] } = lessonOf(doc) ?? {};
  const space = [doc, ...scenes].reduce((left, each) => left - restOf(each), MAX_LIGHT_EXTRAS - title.length);
  const starts = [doc, ...scenes].flatMap((each) => puzzleOf(each)?.start ?? []);
  const others = starts.concat(scenes.flatMap(({ cases }) => cases));
  return isLongText(doc.cases) || space < 0 || exceeds(others, "values", space);
}
