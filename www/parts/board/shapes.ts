// Canvas drawing helpers that all games share.

import { lastStep, pointAt } from "../../engine/replay";
import type { Point, Replay } from "../../engine/types";
import { centreX, centreY, clamp } from "./camera";
import type { Colours } from "./colours";
import type { DrawTarget } from "./picture";

export type CanvasPoint = [x: number, y: number];

export function write(
  context: CanvasRenderingContext2D,
  text: string,
  [x, y]: CanvasPoint,
  size: number,
  colour: string,
  weight = 600,
): void {
  context.font = `${weight} ${size}px Inter, system-ui, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "alphabetic";
  context.fillStyle = colour;
  context.fillText(text, x, y + size * 0.36);
}

export function disc(
  context: CanvasRenderingContext2D,
  [x, y]: CanvasPoint,
  radius: number,
  fill?: string,
  outline?: string,
  width = 1,
): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  if (fill) Object.assign(context, { fillStyle: fill }).fill();
  if (outline) Object.assign(context, { strokeStyle: outline, lineWidth: width }).stroke();
}

/** Draws line segments. `lines` is a flat list with x1, y1, x2, y2 for each. */
export function strokeLines(context: CanvasRenderingContext2D, lines: number[], colour: string, width: number): void {
  Object.assign(context, { strokeStyle: colour, lineWidth: width, lineCap: "round" });
  context.beginPath();
  for (let index = 0; index < lines.length; index += 4) {
    context.moveTo(lines[index] ?? 0, lines[index + 1] ?? 0);
    context.lineTo(lines[index + 2] ?? 0, lines[index + 3] ?? 0);
  }
  context.stroke();
}

/** Draws a tile's background, with grid lines if the tile is large enough. */
export function drawBackground(
  context: CanvasRenderingContext2D,
  side: number,
  colours: Colours,
  fill = colours.cell,
): void {
  Object.assign(context, { fillStyle: fill }).fillRect(0, 0, side, side);
  if (side >= 9) Object.assign(context, { strokeStyle: colours.line, lineWidth: 1 }).strokeRect(0, 0, side, side);
}

/** Returns the centre of a cell. Cells in the surrounding ring are drawn thin, so they map to the board's edge. */
export function cellCentre({ camera }: DrawTarget, { row, column }: Point): CanvasPoint {
  const inside = (value: number, cells: number): number => clamp(value, 0.5, cells + 0.5);
  return [centreX(camera, inside(column, camera.size.columns)), centreY(camera, inside(row, camera.size.rows))];
}

export const between = ([x1, y1]: CanvasPoint, [x2, y2]: CanvasPoint, part: number): CanvasPoint => [
  x1 + (x2 - x1) * part,
  y1 + (y2 - y1) * part,
];

/** Returns the position of the moving piece at `time`, which may be between two cells. */
export function positionAt(target: DrawTarget, replay: Replay, time: number): CanvasPoint {
  const step = Math.floor(time);
  const from = cellCentre(target, pointAt(replay.at, step));
  return time === step ? from : between(from, cellCentre(target, pointAt(replay.entered, step + 1)), time - step);
}

/**
 * At most this many steps of a path are drawn. That bounds the drawing time and covers every game within the judges'
 * limits.
 */
export const MAX_DRAWN_STEPS = 41_000;
/**
 * With more segments than this, they are drawn as plain rectangles, which is much faster and looks alike at that size.
 */
const MAX_ROUNDED_SEGMENTS = 300;

/** Draws the path taken between two times as straight segments, with a gap at each teleport. */
export function drawPath(
  target: DrawTarget,
  replay: Replay,
  from: number,
  to: number,
  colour: string,
  width: number,
): void {
  const { context, camera } = target;
  const { at, entered } = replay;
  const lines: number[] = [];
  const add = ([x1, y1]: CanvasPoint, [x2, y2]: CanvasPoint): void => {
    const isOutOfView =
      Math.max(x1, x2) < -width ||
      Math.max(y1, y2) < -width ||
      Math.min(x1, x2) > camera.width + width ||
      Math.min(y1, y2) > camera.height + width;
    if (!isOutOfView) lines.push(x1, y1, x2, y2);
  };
  const end = Math.min(to, lastStep(replay));
  let start = positionAt(target, replay, from);
  for (let step = Math.floor(from) + 1; step < end; step++) {
    const [row, column] = [2 * step, 2 * step + 1];
    const goesStraight =
      (at[row - 2] ?? 0) + (entered[row + 2] ?? 0) === 2 * (at[row] ?? 0) &&
      (at[column - 2] ?? 0) + (entered[column + 2] ?? 0) === 2 * (at[column] ?? 0);
    if (goesStraight && at[row] === entered[row] && at[column] === entered[column]) continue;
    add(start, cellCentre(target, pointAt(entered, step)));
    start = cellCentre(target, pointAt(at, step));
  }
  add(
    start,
    end > from && Number.isInteger(end) ? cellCentre(target, pointAt(entered, end)) : positionAt(target, replay, end),
  );

  if (lines.length <= 4 * MAX_ROUNDED_SEGMENTS) {
    strokeLines(context, lines, colour, width);
    return;
  }
  const snap = (value: number): number => Math.round(value * camera.ratio) / camera.ratio;
  const thickness = Math.max(snap(width), 1 / camera.ratio);
  context.fillStyle = colour;
  for (let index = 0; index < lines.length; index += 4) {
    const [x1, y1, x2, y2] = [lines[index] ?? 0, lines[index + 1] ?? 0, lines[index + 2] ?? 0, lines[index + 3] ?? 0];
    context.fillRect(
      snap(Math.min(x1, x2) - width / 2),
      snap(Math.min(y1, y2) - width / 2),
      snap(Math.abs(x2 - x1)) + thickness,
      snap(Math.abs(y2 - y1)) + thickness,
    );
  }
}

/** In a smaller cell, an arrowhead could not be told from the line. */
const MIN_CELL_FOR_ARROWS = 18;
/** Only this many of the latest steps get an arrowhead, which bounds the drawing time. */
const MAX_ARROWED_STEPS = 300;

/** Draws arrowheads on a path. Where it goes between two cells more than once, the arrowhead shows the latest time. */
export function drawPathArrows(target: DrawTarget, replay: Replay, from: number, to: number, colour: string): void {
  const { context, camera } = target;
  if (camera.cell < MIN_CELL_FOR_ARROWS) return;
  const [lines, marked, size] = [[] as number[], new Set<string>(), Math.min(camera.cell * 0.12, 9)];
  const last = Math.min(Math.floor(to), lastStep(replay));
  for (let step = last; step > Math.max(from, last - MAX_ARROWED_STEPS); step--) {
    const start = cellCentre(target, pointAt(replay.at, step - 1));
    const end = cellCentre(target, pointAt(replay.entered, step));
    const [[x, y], length] = [between(start, end, 0.5), Math.hypot(end[0] - start[0], end[1] - start[1])];
    const place = `${Math.round(x)} ${Math.round(y)}`;
    // A step into the wall is half as long, and has no room for an arrowhead.
    if (length < 0.9 * camera.cell || marked.has(place)) continue;
    marked.add(place);
    const [alongX, alongY] = [((end[0] - start[0]) / length) * size, ((end[1] - start[1]) / length) * size];
    const [tipX, tipY] = [x + alongX / 2, y + alongY / 2];
    lines.push(tipX, tipY, tipX - alongX - alongY, tipY - alongY + alongX);
    lines.push(tipX, tipY, tipX - alongX + alongY, tipY - alongY - alongX);
  }
  strokeLines(context, lines, colour, Math.max(camera.cell * 0.05, 1.5));
}

/** Calls `draw` with the origin moved to `spot` and the axes rotated by a number of quarter turns. */
export function facing(
  context: CanvasRenderingContext2D,
  spot: CanvasPoint,
  quarterTurns: number,
  draw: () => void,
): void {
  context.save();
  context.translate(...spot);
  context.rotate((quarterTurns * Math.PI) / 2);
  draw();
  context.restore();
}
