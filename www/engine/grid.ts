// Helpers for cell coordinates and directions.

import { pointAt } from "./replay";
import type { CaseView, Direction, Launch, Point, ScoreMap, Size } from "./types";

/** The order matches the core's score arrays. */
export const DIRECTIONS = ["right", "down", "left", "up"] as const satisfies Direction[];
export const ARROWS: Record<Direction, string> = { right: "→", down: "↓", left: "←", up: "↑" };

export const samePoint = (a?: Point, b?: Point): boolean => a?.row === b?.row && a?.column === b?.column;
export const isOnBoard = ({ row, column }: Point, { rows, columns }: Size): boolean =>
  Math.min(row, column) >= 1 && row <= rows && column <= columns;

export const areaOf = ({ rows, columns }: Size): number => rows * columns;
export const longerSide = ({ rows, columns }: Size): number => Math.max(rows, columns);
export const square = (side: number): Size => ({ rows: side, columns: side });

export const cellIndex = ({ row, column }: Point, { columns }: Size): number => (row - 1) * columns + column - 1;
export const cellPoint = (index: number, { columns }: Size): Point => ({
  row: Math.floor(index / columns) + 1,
  column: (index % columns) + 1,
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

/** Returns the value of a cell, or undefined for a point off the board. */
export const valueAt = ({ cells, size }: Pick<CaseView, "cells" | "size">, at: Point): number | undefined =>
  isOnBoard(at, size) ? cells[cellIndex(at, size)] : undefined;

/** Returns the score of a launch from a cell on the board, or -1 if the ball cannot start there. */
export const scoreOf = ({ scores, heat }: ScoreMap, { at, direction }: Launch): number =>
  scores[4 * cellIndex(at, square(heat.width)) + DIRECTIONS.indexOf(direction)] ?? -1;

/** Views a list of points packed by the core as 16-bit numbers: row, column, row, column, and so on. */
export const pairsOf = ({ buffer, byteOffset, length }: Uint8Array): Uint16Array =>
  new Uint16Array(buffer, byteOffset, length / 2);
export const packPoints = (points: Point[]): Uint8Array =>
  new Uint8Array(Uint16Array.from(points.flatMap(({ row, column }) => [row, column])).buffer);

export function unpackPoints(bytes: Uint8Array): Point[] {
  const pairs = pairsOf(bytes);
  return Array.from({ length: pairs.length / 2 }, (_, index) => pointAt(pairs, index));
}
