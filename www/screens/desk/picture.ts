// The board as a desk shows it.

import { computed, type ReadonlySignal } from "@preact/signals";
import { isOnBoard } from "../../engine/grid";
import type { Point } from "../../engine/types";
import type { Mark, Picture } from "../../parts/board/picture";
import { typedIndex } from "../../ui/counting";
import type { Desk } from "./desk";

export function pictureOf({ room, store, showing, quiz, lens, player, game, preview }: Desk): ReadonlySignal<Picture> {
  const marks = computed(() => {
    const [error, [row, column]] = [store.error.value, quiz.typed.value];
    const cursor = lens.cursor.value ?? (showing.scoreMap.value && lens.held.value);
    const marked: Mark[] = lens.lit.value.map((span) => ({ ...span, kind: "lit" }));
    if (row && column)
      marked.push({ at: { row: typedIndex(Number(row)), column: typedIndex(Number(column)) }, kind: "lit" });
    const isShown = (at: Point): boolean => isOnBoard(at, showing.view.value.size);
    if (
      error?.cell &&
      store.draft.value?.over === undefined &&
      error.case === store.doc.value.selected &&
      isShown(error.cell)
    )
      marked.push({ at: error.cell, kind: "error" });
    if (cursor && isShown(cursor)) marked.push({ at: cursor, kind: "cursor" });
    return marked;
  });
  return computed(() => ({
    look: game.value.look,
    view: showing.view.value,
    scoreMap: room.showsScoreMap.value && !showing.isComparing.value ? showing.scoreMap.value : undefined,
    replay: showing.replay.value,
    time: Math.min(player.clock.value, player.last.value),
    showsRoute: true,
    marks: marks.value,
    locks: store.puzzle.value?.terms.locked,
    ...preview.value,
  }));
}
