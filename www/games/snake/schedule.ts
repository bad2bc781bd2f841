// The core's schedule as turns.

import { bodyAt, lastStep, pointAt } from "../../engine/replay";
import type { Point, Replay, Schedule, Turn } from "../../engine/types";

export const turnAt = ({ steps, values }: Schedule, index: number): Turn => ({
  second: steps[index] ?? 0,
  side: values[index] === 1 ? "right" : "left",
});

/** The index of the first turn still to come. */
export function nextTurn({ steps }: Schedule, now: number): number {
  const index = steps.findIndex((second) => second > now);
  return index < 0 ? steps.length : index;
}

/** The cell where the turn of a second is made, if the replay gets that far. */
export const cellsOfTurn = (replay: Replay | undefined, second: number): Point[] =>
  replay && second <= bodyAt(replay, lastStep(replay)).head ? [pointAt(replay.at, second)] : [];
