import { centreX, centreY } from "../board/camera";
import type { Brush } from "../board/picture";
import type { Point } from "../generated/core";

const PADLOCK = new Path2D("M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3");

/** Draws a padlock on each of some cells. */
export function drawLocks(cells: Point[]): (brush: Brush) => void {
  return ({ context, camera, colours }) => {
    for (const { row, column } of cells) {
      context.save();
      context.translate(centreX(camera, column), centreY(camera, row));
      context.scale(camera.cell / 48, camera.cell / 48);
      context.translate(-12, -12);
      Object.assign(context, { strokeStyle: colours.label, lineWidth: 2, lineJoin: "round" }).stroke(PADLOCK);
      context.restore();
    }
  };
}
