// Shows the input that a program failed on as the current board.

import { core } from "../engine/core";
import { teaching } from "../engine/teaching";
import type { Doc, Mistakes } from "../engine/types";
import type { BoardViewModel } from "../screens/shared/view-model";
import { opened } from "../work/state";
import { sameCase } from "../work/store";
import type { LinkedReport } from "./wasm";

const NAME = { en: "Failing input", ko: "반례" };

export const failureOf = ({ link }: LinkedReport): Doc | undefined => (link ? core.decode(link) : undefined);

export const isShown = ({ store }: BoardViewModel, { cases }: Doc): boolean =>
  cases.length === store.cases.value.length &&
  store.cases.value.every((each, index) => sameCase(each, cases[index] ?? each));

/** Opens the failing input. If `suspect` is given, those mistakes are simulated beside it instead of the default. */
export function showFailure({ store }: BoardViewModel, report: LinkedReport, suspect?: Mistakes): void {
  const doc = failureOf(report);
  const [earlier, failing] = [doc?.cases.slice(0, doc.selected) ?? [], doc?.cases[doc.selected]];
  if (!doc || !failing) return;
  const compared = suspect && { ...teaching.atDifference({ earlier, case: failing }, suspect), cases: doc.cases };
  store.open(opened({ doc: compared ?? doc, name: NAME }));
}

/** Removes the second board, whether it shows a program's recorded path or simulated mistakes. */
export function endComparison({ store, results }: BoardViewModel): void {
  if (results.isComparing.peek()) store.changeSimulation({ mistakes: [] });
}

/** Shows a report's failing input. After a pass it removes the comparison, which was about an earlier version. */
export function showReport(model: BoardViewModel, report: LinkedReport): void {
  if (report.verdict === "pass") endComparison(model);
  else showFailure(model, report);
}
