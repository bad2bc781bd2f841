// Estimates whether a document can be encoded as a link within a few frames, or needs the worker.

import type { Doc } from "../engine/types";
import { exceeds, isLongText } from "../engine/workload";
import { lessonOf, puzzleOf, simulationOf } from "./activity";

/**
 * The most board values or characters that a document may hold, besides its own cases, and still be encoded on the main
 * thread. A higher limit avoids the worker more often but blocks the page for longer.
 */
const MAX_LIGHT_EXTRAS = 500_000;
/** A fixed cost added for each scene, so that a lesson with very many empty scenes also counts as large. */
const SCENE_COST = 1_000;

function sizeWithoutCases(doc: Doc): number {
  const { title = "", text = "", question = "", explanation = "" } = doc.caption ?? {};
  return [title, text, question, explanation, puzzleOf(doc)?.terms.locked ?? "", simulationOf(doc)?.trail ?? ""].reduce(
    (sum, { length }) => sum + length,
    SCENE_COST,
  );
}

export function isLargeDocument(doc: Doc): boolean {
  const { title = "", scenes = [] } = lessonOf(doc) ?? {};
  const space = [doc, ...scenes].reduce((left, each) => left - sizeWithoutCases(each), MAX_LIGHT_EXTRAS - title.length);
  const starts = [doc, ...scenes].flatMap((each) => puzzleOf(each)?.start ?? []);
  const others = starts.concat(scenes.flatMap(({ cases }) => cases));
  return isLongText(doc.cases) || space < 0 || exceeds(others, "values", space);
}
