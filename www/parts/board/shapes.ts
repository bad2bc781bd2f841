// Strokes that all games use.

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
  context.font = `${weight} ${size}px system-ui, sans-serif`;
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

/** Strokes lines, each given as x1, y1, x2, y2. */
export function strokeLines(context: CanvasRenderingContext2D, lines: number[], colour: string, width: number): void {
  Object.assign(context, { strokeStyle: colour, lineWidth: width, lineCap: "round" });
  context.beginPath();
  for (let index = 0; index < lines.length; index += 4) {
    context.moveTo(lines[index] ?? 0, lines[index + 1] ?? 0);
    context.lineTo(lines[index + 2] ?? 0, lines[index + 3] ?? 0);
  }
  context.stroke();
}

/** A tile's background, with the grid's lines where there is room for them. */
export function drawGround(
  context: CanvasRenderingContext2D,
  side: number,
  colours: Colours,
  fill = colours.cell,
): void {
  Object.assign(context, { fillStyle: fill }).fillRect(0, 0, side, side);
  if (side >= 9) Object.assign(context, { strokeStyle: colours.line, lineWidth: 1 }).strokeRect(0, 0, side, side);
}

/** The middle of a cell. The ring is drawn thinner than a cell, so its cells lie at the board's edge. */
export function spotOf({ camera }: DrawTarget, { row, column }: Point): CanvasPoint {
  const inside = (value: number): number => clamp(value, 0.5, camera.size + 0.5);
  return [centreX(camera, inside(column)), centreY(camera, inside(row))];
}

export const between = ([x1, y1]: CanvasPoint, [x2, y2]: CanvasPoint, part: number): CanvasPoint => [
  x1 + (x2 - x1) * part,
  y1 + (y2 - y1) * part,
];

/** Where the piece is at a time, on its way into the next cell. */
export function spotAt(target: DrawTarget, replay: Replay, time: number): CanvasPoint {
  const step = Math.floor(time);
  const from = spotOf(target, pointAt(replay.at, step));
  return time === step ? from : between(from, spotOf(target, pointAt(replay.entered, step + 1)), time - step);
}

/** A trail shows at most this many steps, which covers every game within the judges' limits. */
export const MAX_DRAWN_STEPS = 41_000;
/** Beyond this many lines, plain rectangles are drawn: much faster, and too small to tell apart. */
const MAX_ROUNDED = 300;

/** Draws the way taken between two times, as straight runs that break at teleports. */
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
  let start = spotAt(target, replay, from);
  for (let step = Math.floor(from) + 1; step < end; step++) {
    const [row, column] = [2 * step, 2 * step + 1];
    const goesStraight =
      (at[row - 2] ?? 0) + (entered[row + 2] ?? 0) === 2 * (at[row] ?? 0) &&
      (at[column - 2] ?? 0) + (entered[column + 2] ?? 0) === 2 * (at[column] ?? 0);
    if (goesStraight && at[row] === entered[row] && at[column] === entered[column]) continue;
    add(start, spotOf(target, pointAt(entered, step)));
    start = spotOf(target, pointAt(at, step));
  }
  add(start, end > from && Number.isInteger(end) ? spotOf(target, pointAt(entered, end)) : spotAt(target, replay, end));

  if (lines.length <= 4 * MAX_ROUNDED) {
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

/** Draws with the origin at a spot and the x axis pointing one of the four ways. */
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
