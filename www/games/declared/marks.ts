// Draws what a frame has besides its cells: the queue, the arrows, and the cell in focus or the piece on it.

import { arrowsAt, queuedCell, queueLength } from "../../engine/frames";
import { DIRECTIONS } from "../../engine/grid";
import { frameAt, moveAt } from "../../engine/replay";
import type { Direction, Look, PieceStyle, Point, Replay } from "../../engine/types";
import type { DrawTarget } from "../../parts/board/picture";
import { between, type CanvasPoint, cellCentre, disc, facing, positionAt, strokeLines } from "../../parts/board/shapes";

/** In a smaller cell, an outline or an arrowhead would cover the cell. */
const MIN_MARKED_CELL = 7;
/** At most this many arrows are drawn, which bounds the drawing time. Only a way through a huge maze has more. */
const MAX_ARROWS = 20_000;

/** Draws an SVG path from a 24×24 box as a line, in a square of this side around a point. */
export function drawIcon(
  context: CanvasRenderingContext2D,
  path: string,
  [x, y]: CanvasPoint,
  side: number,
  colour: string,
): void {
  context.save();
  context.transform(side / 24, 0, 0, side / 24, x - side / 2, y - side / 2);
  Object.assign(context, { strokeStyle: colour, lineWidth: 1.8, lineCap: "round", lineJoin: "round" });
  context.stroke(new Path2D(path));
  context.restore();
}

export function drawPiece(
  { context, camera, colours }: DrawTarget,
  { icon }: PieceStyle,
  spot: CanvasPoint,
  direction: Direction,
): void {
  const radius = Math.max(camera.cell * 0.42, 4);
  disc(context, spot, radius, colours.accent, colours.cell, Math.max(radius * 0.08, 1));
  facing(context, spot, DIRECTIONS.indexOf(direction), () =>
    drawIcon(context, icon, [0, 0], radius * 1.9, colours.cell),
  );
}

function outline(target: DrawTarget, at: Point, colour: string, width: number): void {
  const [{ context, camera }, [x, y]] = [target, cellCentre(target, at)];
  const side = Math.max(camera.cell - width, 4);
  Object.assign(context, { strokeStyle: colour, lineWidth: width, lineJoin: "round" });
  context.strokeRect(x - side / 2, y - side / 2, side, side);
}

function drawQueue(target: DrawTarget, replay: Replay, step: number): void {
  const { camera, colours, layer } = target;
  for (let position = 0; position < queueLength(replay, step); position++) {
    const cell = queuedCell(replay, camera.size, step, position);
    if (cell.layer === layer) outline(target, cell.at, colours.accent, Math.max(camera.cell * 0.05, 1));
  }
}

/** An arrow covers only the middle of the way between two cells, so that their numbers can still be read. */
function drawArrows(target: DrawTarget, replay: Replay, step: number): void {
  const [{ context, camera, colours, layer }, arrows] = [target, arrowsAt(replay, step)];
  const [lines, hasHeads, head] = [[] as number[], camera.cell >= MIN_MARKED_CELL, camera.cell * 0.11];
  for (let at = 0; at < Math.min(arrows.length, 5 * MAX_ARROWS); at += 5) {
    const [onLayer, fromRow = 0, fromColumn = 0, row = 0, column = 0] = arrows.subarray(at, at + 5);
    if (layer !== undefined && onLayer !== layer) continue;
    const [from, to] = [cellCentre(target, { row: fromRow, column: fromColumn }), cellCentre(target, { row, column })];
    if (!hasHeads) {
      lines.push(...from, ...to);
      continue;
    }
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const [x, y] = between(from, to, 1 - (0.33 * camera.cell) / length);
    const [backX, backY] = [((from[0] - to[0]) / length) * head, ((from[1] - to[1]) / length) * head];
    lines.push(...between(from, to, (0.33 * camera.cell) / length), x, y);
    lines.push(x, y, x + backX - backY, y + backY + backX, x, y, x + backX + backY, y + backY - backX);
  }
  const width = Math.max(camera.cell * 0.055, 1.5);
  if (hasHeads) strokeLines(context, lines, colours.cell, width * 1.9);
  strokeLines(context, lines, colours.own, width);
}

export function drawMarks(target: DrawTarget, look: Look, replay: Replay, time: number): void {
  const [{ camera, colours, layer }, step] = [target, Math.floor(time)];
  const { at } = frameAt(replay, step);
  if (camera.cell >= MIN_MARKED_CELL) drawQueue(target, replay, step);
  if (!look.piece && at.row > 0 && (look.layers.length === 0 || moveAt(replay, step)?.layer === layer))
    outline(target, at, colours.text, Math.max(camera.cell * 0.09, 2));
  drawArrows(target, replay, step);
  if (look.piece)
    drawPiece(target, look.piece, positionAt(target, replay, time), frameAt(replay, Math.ceil(time)).direction);
}
