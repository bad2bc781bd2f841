// Helpers for reading a replay, which is the core's step-by-step record of one game.
import type { Cause, Frame, GameEvent, Launch, Move, Point, Replay, Schedule } from "./types";

export const lastStep = (replay: Replay): number => replay.kinds.length - 1;
export const pointAt = (pairs: Uint16Array, step: number): Point => ({
  row: pairs[2 * step] ?? 0,
  column: pairs[2 * step + 1] ?? 0,
});
export const moveAt = (replay: Replay, step: number): Move<GameEvent> | undefined =>
  replay.moves[replay.kinds[step] ?? 0];
export const eventsAt = (replay: Replay, step: number): GameEvent[] => moveAt(replay, step)?.events ?? [];

export function frameAt(replay: Replay, step: number): Frame {
  return {
    entered: pointAt(replay.entered, step),
    at: pointAt(replay.at, step),
    direction: moveAt(replay, step)?.direction ?? "right",
    count: replay.counts[step] ?? 0,
  };
}

/** Returns the values of the variables that the solution reports, by name. */
export const variablesAt = ({ variableNames, variables }: Replay, step: number): Record<string, number | undefined> =>
  Object.fromEntries(variableNames.map((name, index) => [name, variables[step * variableNames.length + index]]));

export function launchOf(replay: Replay): Launch {
  const { at, direction } = frameAt(replay, 0);
  return { at, direction };
}

/** Returns the range of steps whose cells the moving piece still covers after `step`, from its tail to its head. */
export const bodyAt = ({ bodies }: Replay, step: number): { tail: number; head: number } => ({
  tail: bodies[2 * step] ?? step,
  head: bodies[2 * step + 1] ?? step,
});

/** Counts the entries of a schedule that happen at or before step `now`. */
export function countUntil({ steps }: Schedule, now: number): number {
  const index = steps.findIndex((step) => step > now);
  return index < 0 ? steps.length : index;
}

/** Returns a list with the cell that the piece is on after `step`, or an empty list if it never gets that far. */
export const cellsOfStep = (replay: Replay | undefined, step: number): Point[] =>
  replay && step <= bodyAt(replay, lastStep(replay)).head ? [pointAt(replay.at, step)] : [];

export function findEvent<Type extends string>(
  events: GameEvent[],
  type: Type,
): Extract<GameEvent, { type: Type }> | undefined {
  return events.find((event): event is Extract<GameEvent, { type: Type }> => event.type === type);
}

export const causeAt = (replay: Replay, step: number): Cause | undefined =>
  findEvent(eventsAt(replay, step), "ended")?.cause;

const events = new WeakMap<Replay, number[]>();

/** Returns the first step, the last, and those in which something other than a plain move happens. */
export function eventSteps(replay: Replay): number[] {
  const known = events.get(replay);
  if (known) return known;
  const [steps, { kinds, moves }] = [[0], replay];
  for (let step = 1; step < kinds.length; step++)
    if (!moves[kinds[step] as number]?.isPlain || step === kinds.length - 1) steps.push(step);
  events.set(replay, steps);
  return steps;
}

/** Returns the nearest step after (or before) `from` in which something other than a plain move happens. */
export function nextEvent(replay: Replay, from: number, by: 1 | -1): number {
  let step = from + by;
  while (step > 0 && step < lastStep(replay) && moveAt(replay, step)?.isPlain) step += by;
  return step;
}
