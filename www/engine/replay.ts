// Readings of the core's results.
import type { Cause, Direction, Frame, GameEvent, Launch, Point, Replay } from "../generated/core";

/** In the order of the core's score lists. */
export const DIRECTIONS = ["right", "down", "left", "up"] as const satisfies Direction[];
export const ARROWS: Record<Direction, string> = { right: "→", down: "↓", left: "←", up: "↑" };

export const from = (row: number, column: number, direction: Direction): Launch => ({ at: { row, column }, direction });
export const samePoint = (a?: Point, b?: Point): boolean => a?.row === b?.row && a?.column === b?.column;
export const showPoint = ({ row, column }: Point): string => `(${row},\u00a0${column})`;
export const isOnBoard = ({ row, column }: Point, size: number): boolean =>
  Math.min(row, column) >= 1 && Math.max(row, column) <= size;
export const cellIndex = ({ row, column }: Point, size: number): number => (row - 1) * size + column - 1;
export const cellPoint = (index: number, size: number): Point => ({
  row: Math.floor(index / size) + 1,
  column: (index % size) + 1,
});

export function neighbour({ row, column }: Point, direction: Direction): Point {
  const along = (forward: Direction, back: Direction): number =>
    Number(direction === forward) - Number(direction === back);
  return { row: row + along("down", "up"), column: column + along("right", "left") };
}

export function directionBetween(from: Point, to: Point): Direction {
  const [down, right] = [to.row - from.row, to.column - from.column];
  if (Math.abs(right) >= Math.abs(down)) return right >= 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}

export const lastStep = (replay: Replay): number => replay.kinds.length - 1;
export const pointAt = (pairs: Uint16Array, step: number): Point => ({
  row: pairs[2 * step] ?? 0,
  column: pairs[2 * step + 1] ?? 0,
});
export const eventsAt = (replay: Replay, step: number): GameEvent[] =>
  replay.moves[replay.kinds[step] ?? 0]?.events ?? [];

export function frameAt(replay: Replay, step: number): Frame {
  return {
    entered: pointAt(replay.entered, step),
    at: pointAt(replay.at, step),
    direction: replay.moves[replay.kinds[step] ?? 0]?.direction ?? "right",
    count: replay.counts[step] ?? 0,
  };
}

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
  const isPlain = replay.moves.map(({ events }) =>
    events.every(({ type }) => type === "moved" || type === "tail-freed"),
  );
  let step = from + by;
  while (step > 0 && step < lastStep(replay) && isPlain[replay.kinds[step] ?? 0]) step += by;
  return step;
}

/** The snake's body after a step, head first, up to `most` cells. */
export function bodyAt(replay: Replay, step: number, most = Infinity): Point[] {
  const head = causeAt(replay, step) ? step - 1 : step;
  return Array.from({ length: Math.min(replay.counts[head] ?? 0, most) }, (_, back) => pointAt(replay.at, head - back));
}
