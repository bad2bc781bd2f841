// Works out what is to be drawn on the main board, and on the second one beside it.

import { computed, type ReadonlySignal } from "@preact/signals";
import { core } from "../../engine/core";
import { isOnBoard } from "../../engine/grid";
import { frameAt, lastStep } from "../../engine/replay";
import type { Point, Replay } from "../../engine/types";
import type { Lens } from "../../parts/board/lens";
import type { Mark, Picture } from "../../parts/board/picture";
import type { Walk } from "../../parts/code/walk";
import type { Player } from "../../parts/player/player";
import { typedIndex } from "../../ui/counting";
import type { Quiz } from "../../work/quiz";
import type { Showing } from "../../work/showing";
import type { Store } from "../../work/store";
import type { Game } from "./game";
import type { Room } from "./room";

/** The parts of a view model that its pictures are made from. */
interface Sources {
  room: Room;
  store: Store;
  showing: Showing;
  quiz: Quiz;
  lens: Lens;
  player: Player;
  walk: Walk;
  game: ReadonlySignal<Game>;
  preview: ReadonlySignal<Partial<Picture> | undefined>;
}

/** At the step in which a real program departs, the cell that a game enters. */
function departureMarks({ ownPath }: Showing, { clock }: Player, run?: Replay): Mark[] {
  const { step, kind } = ownPath.value?.departure ?? {};
  const isThere = run && kind !== "counts" && step !== undefined && step <= lastStep(run) && step === clock.value;
  return isThere ? [{ at: frameAt(run, step).entered, kind: "error" }] : [];
}

export function pictureOf({
  room,
  store,
  showing,
  quiz,
  lens,
  player,
  game,
  walk,
  preview,
}: Sources): ReadonlySignal<Picture> {
  const marks = computed(() => {
    const [error, [row, column]] = [store.error.value, quiz.typed.value];
    const cursor = lens.cursor.value ?? (showing.scoreMap.value && lens.held.value);
    const marked: Mark[] = lens.lit.value.map((span) => ({ ...span, kind: "lit" }));
    if (row && column)
      marked.push({ at: { row: typedIndex(Number(row)), column: typedIndex(Number(column)) }, kind: "lit" });
    // The cell that the running line is about.
    if (walk.pending.value.length > 0 && showing.replay.value && !walk.pending.value.includes("move"))
      marked.push({ at: frameAt(showing.replay.value, showing.step.value).entered, kind: "cursor" });
    const isShown = (at: Point): boolean => isOnBoard(at, showing.view.value.size);
    if (
      error?.cell &&
      store.draft.value?.over === undefined &&
      error.case === store.doc.value.selected &&
      isShown(error.cell)
    )
      marked.push({ at: error.cell, kind: "error" });
    if (cursor && isShown(cursor)) marked.push({ at: cursor, kind: "cursor" });
    return [...marked, ...departureMarks(showing, player, showing.replay.value)];
  });
  const time = computed(() => {
    const pending = walk.pending.value;
    const atLine = pending.length > 0 ? game.value.look.timeAt?.(showing.step.value, pending) : undefined;
    return atLine ?? Math.min(player.clock.value, player.last.value);
  });
  return computed(() => ({
    look: game.value.look,
    view: showing.view.value,
    scoreMap: room.showsScoreMap.value && !showing.isComparing.value ? showing.scoreMap.value : undefined,
    replay: showing.replay.value,
    time: time.value,
    pending: walk.pending.value,
    showsRoute: true,
    marks: marks.value,
    locks: store.puzzle.value?.terms.locked,
    ...preview.value,
  }));
}

export function rivalOf({ showing, player, game }: Sources): ReadonlySignal<Picture | undefined> {
  const still = computed(() => {
    const comparison = showing.comparison.value;
    if (!comparison) return undefined;
    return { look: game.value.look, view: core.view(comparison.asRead), replay: comparison.replay };
  });
  return computed(() => {
    const shown = still.value;
    return (
      shown && {
        ...shown,
        showsRoute: true,
        values: showing.ownPath.value?.values,
        marks: departureMarks(showing, player, shown.replay),
        time: Math.min(player.clock.value, shown.replay ? lastStep(shown.replay) : 0),
      }
    );
  });
}
