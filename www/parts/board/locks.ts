import { cellIndex, pairsOf } from "../../engine/grid";
import { pointAt } from "../../engine/replay";
import type { PuzzleTerms } from "../../engine/types";
import { centreX, centreY, visibleCells } from "./camera";
import type { DrawTarget } from "./picture";

export const PADLOCK = "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3";
/** In a smaller cell, a padlock would be too small to recognise. */
const MIN_CELL_PIXELS = 8;

/** Draws a padlock on each visible locked cell, in a corner so that pieces do not cover it. */
export function drawLocks({ context, camera, colours }: DrawTarget, locks: PuzzleTerms["locked"]): void {
  if (camera.cell < MIN_CELL_PIXELS) return;
  const [pairs, padlock, [first, last]] = [pairsOf(locks), new Path2D(PADLOCK), visibleCells(camera)];
  const drawn = new Set<number>();
  for (let index = 0; index < pairs.length / 2; index++) {
    const at = pointAt(pairs, index);
    const isInView = at.row >= first.row && at.row <= last.row && at.column >= first.column && at.column <= last.column;
    if (!isInView || drawn.has(cellIndex(at, camera.size))) continue;
    drawn.add(cellIndex(at, camera.size));
    context.save();
    context.translate(centreX(camera, at.column) - 0.3 * camera.cell, centreY(camera, at.row) - 0.3 * camera.cell);
    context.scale(camera.cell / 60, camera.cell / 60);
    context.translate(-12, -12);
    Object.assign(context, { strokeStyle: colours.label, lineWidth: 2, lineJoin: "round" }).stroke(padlock);
    context.restore();
  }
}
