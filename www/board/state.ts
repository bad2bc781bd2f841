// What the user sees of the board, as opposed to what is on it. None of it is saved or undone.

import { signal } from "@preact/signals";
import type { Point } from "../generated/core";
import { type Camera, cellAt, centreX, centreY, FITTED, refocus } from "./camera";
import type { Picture } from "./picture";

export const focus = signal(FITTED);
/** The camera of the main board, once it has been laid out. */
export const mainCamera: { current?: Camera } = {};
/** The cell under the pointer or the keyboard's cursor. */
export const cursor = signal<Point>();
/** Cells lit from outside the board, as by pointing at a table. */
export const lit = signal<Point[]>([]);
/** Replaces parts of the picture, as while the search is watched. */
export const pictureParts = signal<Partial<Picture>>();
/** Draws over the board, as a puzzle does its locks. */
export const overlay = signal<Picture["overlay"]>();
/** While set, a click on the board picks a cell rather than using the tool. */
export const pickCell = signal<(at: Point) => void>();
export const showsScoreMap = signal(true);

export function moveView(factor: number, about?: [number, number], shift: [number, number] = [0, 0]): void {
  const camera = mainCamera.current;
  if (camera)
    focus.value = refocus(camera, focus.peek(), factor, about ?? [camera.width / 2, camera.height / 2], shift);
}

export const zoomBy = (factor: number): void => moveView(factor);

export function fit(): void {
  focus.value = FITTED;
}

/** Centres the view on a cell that is out of it. */
export function bringIntoView({ row, column }: Point): void {
  const camera = mainCamera.current;
  if (!camera || focus.peek().zoom === 1) return;
  const [x, y] = [centreX(camera, column), centreY(camera, row)];
  if (Math.min(x, y) > camera.gutter && x < camera.width && y < camera.height) return;
  focus.value = { zoom: focus.peek().zoom, x: (column - 0.5) / camera.size, y: (row - 0.5) / camera.size };
}

export const cellUnder = (x: number, y: number): Point | undefined =>
  mainCamera.current && cellAt(mainCamera.current, x, y);

/** Event handlers that light some cells while their element is pointed at or focused. */
export function lighting(
  cells: () => Point[],
): Record<"onPointerEnter" | "onPointerLeave" | "onFocusIn" | "onFocusOut", () => void> {
  const [on, off] = [() => (lit.value = cells()), () => (lit.value = [])];
  return { onPointerEnter: on, onFocusIn: on, onPointerLeave: off, onFocusOut: off };
}
