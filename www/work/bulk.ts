// Tells the documents whose link can be made within a few frames from those that need the worker.

import type { Doc } from "../engine/types";
import { exceeds, isLongText } from "../engine/weight";
import { lessonOf, puzzleOf, studyOf } from "./activity";

/** Besides its own cases, a light document holds up to so many values or letters. */
const LIGHT_REST = 500_000;
/** What a scene counts for by itself. */
const SCENE = 1_000;

function restOf(doc: Doc): number {
  const { title = "", text = "", question = "", explanation = "" } = doc.caption ?? {};
  return [title, text, question, explanation, puzzleOf(doc)?.terms.locked ?? "", studyOf(doc)?.trail ?? ""].reduce(
    (sum, { length }) => sum + length,
    SCENE,
  );
}

export function isBulky(doc: Doc): boolean {
  const { title = "", scenes = [] } = lessonOf(doc) ?? {};
  const room = [doc, ...scenes].reduce((left, each) => left - restOf(each), LIGHT_REST - title.length);
  const starts = [doc, ...scenes].flatMap((each) => puzzleOf(each)?.start ?? []);
  const others = starts.concat(scenes.flatMap(({ cases }) => cases));
  return isLongText(doc.cases) || room < 0 || exceeds(others, "values", room);
}
