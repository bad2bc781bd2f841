// The board as the desk shows it.

import { type ReadonlySignal, useComputed } from "@preact/signals";
import { isOnBoard } from "../../engine/grid";
import type { Point } from "../../engine/types";
import type { Mark, Picture } from "../../parts/board/picture";
import type { Desk } from "./desk";

export function usePicture({ store, showing, quiz, lens, player, game, showsScoreMap }: Desk): ReadonlySignal<Picture> {
  const marks = useComputed(() => {
    const [error, cursor, [row, column]] = [store.draft.value?.error, lens.cursor.value, quiz.typed.value];
    const marked: Mark[] = lens.lit.value.map((at) => ({ at, kind: "lit" }));
    if (row && column) marked.push({ at: { row: Number(row), column: Number(column) }, kind: "lit" });
    const isShown = (at: Point): boolean => isOnBoard(at, showing.view.value.size);
    if (error?.cell && error.case === store.doc.value.selected && isShown(error.cell))
      marked.push({ at: error.cell, kind: "error" });
    if (cursor && isShown(cursor)) marked.push({ at: cursor, kind: "cursor" });
    return marked;
  });
  return useComputed(() => ({
    look: game.value.look,
    view: showing.view.value,
    scoreMap: showsScoreMap.value && !showing.isComparing.value ? showing.scoreMap.value : undefined,
    replay: showing.replay.value,
    time: Math.min(player.clock.value, player.last.value),
    showsRoute: true,
    marks: marks.value,
    locks: store.puzzle.value?.terms.locked,
  }));
}
