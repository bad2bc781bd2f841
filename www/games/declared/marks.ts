// Draws what a frame has besides its cells: the queue, the arrows, and the cell in focus or the piece on it.

import { arrowsAt, queueAt, queuedCell } from "../../engine/frames";
import { areaOf, cellIndex, DIRECTIONS } from "../../engine/grid";
import { frameAt, moveAt, variablesAt } from "../../engine/replay";
import type { Direction, Look, MarkKind, PieceStyle, Point, Replay } from "../../engine/types";
import { visibleCells } from "../../parts/board/camera";
import type { DrawTarget } from "../../parts/board/picture";
import {
  between,
  type CanvasPoint,
  cellCentre,
  disc,
  facing,
  positionAt,
  strokeLines,
  write,
} from "../../parts/board/shapes";
import type { Paint } from "./colours";

/** In a smaller cell, an outline or an arrowhead would cover the cell. */
const MIN_MARKED_CELL = 7;
/** Round corners are slow to draw, and with smaller cells there can be hundreds of them. */
const MIN_ROUNDED_CELL = 30;
/** At most this many arrows are drawn, which bounds the drawing time. Only a way across a huge board has more. */
const MAX_ARROWS = 20_000;

/** Draws a filled shape and an icon over it, each an SVG path in a 24×24 box, in a square of this side around a point. */
export function drawFigure(
  context: CanvasRenderingContext2D,
  { shape, icon }: { shape: string; icon: string },
  [x, y]: CanvasPoint,
  side: number,
  { fill, ink }: Paint,
): void {
  context.save();
  context.transform(side / 24, 0, 0, side / 24, x - side / 2, y - side / 2);
  Object.assign(context, { fillStyle: fill, strokeStyle: ink, lineWidth: 1.8, lineCap: "round", lineJoin: "round" });
  context.fill(new Path2D(shape));
  context.stroke(new Path2D(icon));
  context.restore();
}

export function drawPiece(
  { context, camera, colours }: DrawTarget,
  piece: PieceStyle,
  spot: CanvasPoint,
  direction: Direction,
  label?: number,
): void {
  const radius = Math.max(camera.cell * (piece.shape ? 0.54 : 0.42), 4);
  if (!piece.shape) disc(context, spot, radius, colours.accent, colours.cell, Math.max(radius * 0.08, 1));
  facing(context, spot, DIRECTIONS.indexOf(direction), () => {
    // Half a turn would leave it upside down.
    if (direction === "left") context.scale(1, -1);
    drawFigure(context, piece, [0, 0], radius * 1.9, { fill: colours.block, ink: colours.cell });
  });
  if (label !== undefined) write(context, String(label), spot, radius * 0.6, colours.cell);
}

function outline(target: DrawTarget, at: Point, colour: string, width: number): void {
  const [{ context, camera }, [x, y]] = [target, cellCentre(target, at)];
  const side = Math.max(camera.cell - width, 4);
  Object.assign(context, { strokeStyle: colour, lineWidth: width, lineJoin: "round" });
  context.strokeRect(x - side / 2, y - side / 2, side, side);
}

function drawQueue(target: DrawTarget, replay: Replay, step: number): void {
  const { camera, colours, layer = 0 } = target;
  const [first, last] = visibleCells(camera);
  // A queue can hold most of a huge board, so only the entries in the visible rows are looked at closely.
  const [from = 0, to = 0] = [first, last].map((at) => (layer + 1) * areaOf(camera.size) + cellIndex(at, camera.size));
  for (const index of queueAt(replay, step))
    if (index >= from && index <= to)
      outline(target, queuedCell(index, camera.size).at, colours.accent, Math.max(camera.cell * 0.05, 1));
}

function drawHighlight(target: DrawTarget, at: Point): void {
  const [{ context, camera, colours }, [x, y]] = [target, cellCentre(target, at)];
  const side = camera.cell * 0.92;
  const width = Math.max(camera.cell * 0.06, 1.5);
  // A rim in the floor's colour sets the ring off from a cell of a similar colour.
  for (const [strokeStyle, lineWidth] of [
    [colours.cell, 2.4 * width],
    [colours.own, width],
  ] as const) {
    Object.assign(context, { strokeStyle, lineWidth, lineJoin: "miter" });
    if (camera.cell < MIN_ROUNDED_CELL) context.strokeRect(x - side / 2, y - side / 2, side, side);
    else {
      context.beginPath();
      context.roundRect(x - side / 2, y - side / 2, side, side, side * 0.2);
      context.stroke();
    }
  }
}

/** An arrow covers only the middle of the way between two cells, so that their numbers can still be read. */
function drawArrows(target: DrawTarget, replay: Replay, step: number, areBridges: boolean): void {
  const [{ context, camera, colours, layer }, arrows] = [target, arrowsAt(replay, step)];
  const [lines, isLarge, head] = [[] as number[], camera.cell >= MIN_MARKED_CELL, camera.cell * 0.11];
  for (let at = 0; at < Math.min(arrows.length, 5 * MAX_ARROWS); at += 5) {
    const [onLayer, fromRow = 0, fromColumn = 0, row = 0, column = 0] = arrows.subarray(at, at + 5);
    if (layer !== undefined && onLayer !== layer) continue;
    const [from, to] = [cellCentre(target, { row: fromRow, column: fromColumn }), cellCentre(target, { row, column })];
    if (!isLarge) lines.push(...from, ...to);
    else if (row === fromRow && column === fromColumn) drawHighlight(target, { row, column });
    else {
      const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
      const gap = ((areBridges ? 0.39 : 0.33) * camera.cell) / length;
      const [x, y] = between(from, to, 1 - gap);
      const [backX, backY] = [((from[0] - to[0]) / length) * head, ((from[1] - to[1]) / length) * head];
      lines.push(...between(from, to, gap), x, y);
      if (!areBridges)
        lines.push(x, y, x + backX - backY, y + backY + backX, x, y, x + backX + backY, y + backY - backX);
    }
  }
  const width = Math.max(camera.cell * (areBridges ? 0.13 : 0.055), 1.5);
  if (isLarge) strokeLines(context, lines, colours.cell, width + camera.cell * 0.05);
  strokeLines(context, lines, colours.own, width);
}

export const hasMark = ({ marks }: Look, wanted: MarkKind): boolean => marks.some(({ kind }) => kind === wanted);

export function drawMarks(target: DrawTarget, look: Look, replay: Replay, time: number): void {
  const [{ camera, colours, layer = 0 }, step] = [target, Math.floor(time)];
  const { at } = frameAt(replay, step);
  if (camera.cell >= MIN_MARKED_CELL) drawQueue(target, replay, step);
  if (hasMark(look, "focus") && at.row > 0 && moveAt(replay, step)?.layer === layer)
    outline(target, at, colours.text, Math.max(camera.cell * 0.09, 2));
  drawArrows(target, replay, step, hasMark(look, "bridge"));
  if (!look.piece) return;
  const [{ direction }, label] = [
    frameAt(replay, Math.ceil(time)),
    variablesAt(replay, step)[look.piece.variable ?? ""],
  ];
  drawPiece(target, look.piece, positionAt(target, replay, time), direction, label);
}
