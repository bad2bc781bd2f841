import type { Point } from "../../engine/types";
import { centreX, centreY } from "./camera";
import type { Brush } from "./picture";

const PADLOCK = "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3";

/** In the corner, where no piece covers it. */
export function drawLock({ context, camera, colours }: Brush, { row, column }: Point): void {
  context.save();
  context.translate(centreX(camera, column) - 0.3 * camera.cell, centreY(camera, row) - 0.3 * camera.cell);
  context.scale(camera.cell / 60, camera.cell / 60);
  context.translate(-12, -12);
  Object.assign(context, { strokeStyle: colours.label, lineWidth: 2, lineJoin: "round" }).stroke(new Path2D(PADLOCK));
  context.restore();
}
