// Works out what is to be drawn on the main board, and on the second one beside it.

import { computed, type ReadonlySignal } from "@preact/signals";
import { core } from "../../engine/core";
import { isOnBoard } from "../../engine/grid";
import { frameAt, lastStep } from "../../engine/replay";
import type { Case, Point, Replay } from "../../engine/types";
import type { Mark, Picture } from "../../parts/board/picture";
import type { ViewState } from "../../parts/board/view-state";
import type { ListingStepper } from "../../parts/code/stepper";
import type { Player } from "../../parts/player/player";
import { typedIndex } from "../../ui/counting";
import type { GameResults } from "../../work/game-results";
import type { Quiz } from "../../work/quiz";
import type { DocumentStore } from "../../work/store";
import type { App } from "./app";
import type { Game } from "./game";

/** The parts of a view model that its pictures are made from. */
interface Sources {
  app: App;
  store: DocumentStore;
  results: GameResults;
  quiz: Quiz;
  viewState: ViewState;
  player: Player;
  stepper: ListingStepper;
  game: ReadonlySignal<Game>;
  preview: ReadonlySignal<Partial<Picture> | undefined>;
}

/** At the step where the user's program first diverges from the rules, marks the cell that this replay enters. */
function departureMarks({ programPath }: GameResults, { clock }: Player, run?: Replay): Mark[] {
  const { step, kind } = programPath.value?.departure ?? {};
  const isThere = run && kind !== "counts" && step !== undefined && step <= lastStep(run) && step === clock.value;
  return isThere ? [{ at: frameAt(run, step).entered, kind: "error" }] : [];
}

export const changeMarks = (start: Case, board: Case): Mark[] =>
  core.changedCells(start, board).map((at) => ({ at, kind: "changed" }));

export function pictureOf({
  app,
  store,
  results,
  quiz,
  viewState,
  player,
  game,
  stepper,
  preview,
}: Sources): ReadonlySignal<Picture> {
  const changed = computed(() => {
    const puzzle = store.puzzle.value;
    return puzzle?.terms.answer === undefined ? [] : changeMarks(puzzle.start, store.current.value);
  });
  const marks = computed(() => {
    const [error, [row, column]] = [store.error.value, quiz.typed.value];
    const cursor =
      viewState.cursor.value ?? (app.showsScoreMap.value && results.scoreMap.value && viewState.selectedCell.value);
    const marked: Mark[] = viewState.highlighted.value.map((span) => ({ ...span, kind: "lit" }));
    if (row && column)
      marked.push({ at: { row: typedIndex(Number(row)), column: typedIndex(Number(column)) }, kind: "lit" });
    // Mark the cell that the running listing line works on.
    if (stepper.pending.value.length > 0 && results.replay.value && !stepper.pending.value.includes("move"))
      marked.push({ at: frameAt(results.replay.value, results.step.value).entered, kind: "cursor" });
    const isShown = (at: Point): boolean => isOnBoard(at, results.view.value.size);
    if (
      error?.cell &&
      store.draft.value?.over === undefined &&
      error.case === store.doc.value.selected &&
      isShown(error.cell)
    )
      marked.push({ at: error.cell, kind: "error" });
    if (cursor && isShown(cursor)) marked.push({ at: cursor, kind: "cursor" });
    return [...changed.value, ...marked, ...departureMarks(results, player, results.replay.value)];
  });
  const time = computed(() => {
    const pending = stepper.pending.value;
    const atLine = pending.length > 0 ? game.value.look.timeAt?.(results.step.value, pending) : undefined;
    return atLine ?? Math.min(player.clock.value, player.last.value);
  });
  return computed(() => ({
    look: game.value.look,
    view: results.view.value,
    scoreMap: app.showsScoreMap.value && !results.isComparing.value ? results.scoreMap.value : undefined,
    replay: results.replay.value,
    time: time.value,
    pending: stepper.pending.value,
    showsRoute: true,
    marks: marks.value,
    locks: store.puzzle.value?.terms.locked,
    ...preview.value,
  }));
}

export function secondPictureOf({ results, player, game }: Sources): ReadonlySignal<Picture | undefined> {
  const secondGame = computed(() => {
    const comparison = results.comparison.value;
    if (!comparison) return undefined;
    return { look: game.value.look, view: core.view(comparison.asRead), replay: comparison.replay };
  });
  return computed(() => {
    const shown = secondGame.value;
    return (
      shown && {
        ...shown,
        showsRoute: true,
        values: results.programPath.value?.values,
        marks: departureMarks(results, player, shown.replay),
        time: Math.min(player.clock.value, shown.replay ? lastStep(shown.replay) : 0),
      }
    );
  });
}
