// Puts the input of a failure on the board.

import { core } from "../engine/core";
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

/** Beside the likeliest suspect, or another. */
export function showFailure({ store }: BoardViewModel, report: LinkedReport, suspect?: Mistakes): void {
  const doc = failureOf(report);
  const [earlier, failing] = [doc?.cases.slice(0, doc.selected) ?? [], doc?.cases[doc.selected]];
  if (!doc || !failing) return;
  const compared = suspect && { ...core.atDifference({ earlier, case: failing }, suspect), cases: doc.cases };
  store.open(opened({ doc: compared ?? doc, name: NAME }));
}

/** Takes an earlier program's path, or a mistake, from beside the board. */
export function endComparison({ store, results }: BoardViewModel): void {
  if (results.isComparing.peek()) store.changeSimulation({ mistakes: [] });
}

/** After a pass, what an earlier version of the program did is no longer true. */
export function showReport(model: BoardViewModel, report: LinkedReport): void {
  if (report.verdict === "pass") endComparison(model);
  else showFailure(model, report);
}
