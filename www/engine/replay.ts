// Look-ups in a replay.
import type { Cause, Changes, Frame, GameEvent, Launch, Move, Point, Replay, Schedule } from "./types";

export const lastStep = (replay: Replay): number => replay.kinds.length - 1;
export const pointAt = (pairs: Uint16Array, step: number): Point => ({
  row: pairs[2 * step] ?? 0,
  column: pairs[2 * step + 1] ?? 0,
});
export const moveAt = (replay: Replay, step: number): Move | undefined => replay.moves[replay.kinds[step] ?? 0];
export const eventsAt = (replay: Replay, step: number): GameEvent[] => moveAt(replay, step)?.events ?? [];

export function frameAt(replay: Replay, step: number): Frame {
  return {
    entered: pointAt(replay.entered, step),
    at: pointAt(replay.at, step),
    direction: moveAt(replay, step)?.direction ?? "right",
    count: replay.counts[step] ?? 0,
  };
}

export function launchOf(replay: Replay): Launch {
  const { at, direction } = frameAt(replay, 0);
  return { at, direction };
}

/** The first and the last step whose cells the piece covers after a step. */
export const bodyAt = ({ bodies }: Replay, step: number): { tail: number; head: number } => ({
  tail: bodies[2 * step] ?? step,
  head: bodies[2 * step + 1] ?? step,
});

/** How many entries of a schedule, or of a replay's changes, have happened by a step. */
export function countUntil({ steps }: Schedule | Changes, now: number): number {
  const index = steps.findIndex((step) => step > now);
  return index < 0 ? steps.length : index;
}

/** The cell that the piece is on after a step, if the replay gets that far. */
export const cellsOfStep = (replay: Replay | undefined, step: number): Point[] =>
  replay && step <= bodyAt(replay, lastStep(replay)).head ? [pointAt(replay.at, step)] : [];

export function findEvent<Type extends GameEvent["type"]>(
  events: GameEvent[],
  type: Type,
): Extract<GameEvent, { type: Type }> | undefined {
  return events.find((event): event is Extract<GameEvent, { type: Type }> => event.type === type);
}

export const causeAt = (replay: Replay, step: number): Cause | undefined =>
  findEvent(eventsAt(replay, step), "ended")?.cause;

/** The nearest step after (or before) `from` in which more happens than a plain move. */
export function nextEvent(replay: Replay, from: number, by: 1 | -1): number {
  let step = from + by;
  while (step > 0 && step < lastStep(replay) && moveAt(replay, step)?.isPlain) step += by;
  return step;
}
