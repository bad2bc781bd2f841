// Reads the grids, the queue and the arrows of one frame of a replay.

import { areaOf, cellPoint } from "./grid";
import type { CaseView, ListPerStep, Point, Replay, Size } from "./types";

/** Counts the items of a list up to the end of a step. `width` is how many numbers an item has. */
export const itemsUntil = ({ items, ends }: ListPerStep, step: number, width: number): number =>
  step < 0 ? 0 : (ends[step] ?? items.length / width);

/** The values that each replay was last asked for, and how many of its changes they include. */
const latest = new WeakMap<Replay, { values: Int32Array; count: number }>();

/**
 * Returns the board's values after a step, row by row, followed by those of each layer. It goes forwards or backwards
 * from the previous call and reuses that call's array, so the caller must not keep or change it.
 */
export function valuesAt(view: Pick<CaseView, "cells">, replay: Replay, step: number, layerCount = 0): Int32Array {
  let state = latest.get(replay);
  if (!state) {
    state = { values: new Int32Array(view.cells.length * (1 + layerCount)), count: 0 };
    state.values.set(view.cells);
    latest.set(replay, state);
  }
  const [{ values, count }, { items }] = [state, replay.changes];
  state.count = itemsUntil(replay.changes, step, 2);
  const sign = state.count > count ? 1 : -1;
  for (let at = 2 * Math.min(count, state.count), end = 2 * Math.max(count, state.count); at < end; at += 2) {
    const index = items[at] as number;
    values[index] = (values[index] as number) + sign * (items[at + 1] as number);
  }
  return values;
}

export interface LayerCell {
  layer: number;
  at: Point;
}

/** Returns the entries of the queue after a step, front first. */
export const queueAt = ({ queue, queueRanges }: Replay, step: number): Uint32Array =>
  queue.subarray(queueRanges[2 * step] ?? 0, queueRanges[2 * step + 1] ?? 0);

/** Returns the cell that an entry of the queue stands for. */
export const queuedCell = (entry: number, size: Size): LayerCell => ({
  layer: Math.floor(entry / areaOf(size)) - 1,
  at: cellPoint(entry % areaOf(size), size),
});

/** Returns a step's arrows as five numbers each: the layer, and the row and column that it goes from and to. */
export const arrowsAt = ({ arrows }: Replay, step: number): Int32Array =>
  arrows.items.subarray(5 * itemsUntil(arrows, step - 1, 5), 5 * itemsUntil(arrows, step, 5));
