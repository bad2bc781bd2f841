// Draws Pinball's blocks, holes and ball on the canvas.

import { cellIndex, DIRECTIONS, samePoint } from "../../engine/grid";
import { eventsAt, findEvent, frameAt, lastStep } from "../../engine/replay";
import type { Frame, Replay } from "../../engine/types";
import type { Colours } from "../../parts/board/colours";
import type { DrawTarget, Look, Picture } from "../../parts/board/picture";
import {
  between,
  type CanvasPoint,
  cellCentre,
  disc,
  drawBackground,
  drawPath,
  drawPathArrows,
  facing,
  MAX_DRAWN_STEPS,
  positionAt,
  strokeLines,
  write,
} from "../../parts/board/shapes";
import { BLACK_HOLE, SQUARE, WORMHOLES } from "./cells";

/** A teleport's curve has at most this many dots, which bounds the drawing time when zoomed in. */
const MAX_JUMP_DOTS = 400;
/** Outlining the path means drawing it twice, so longer paths are not outlined. */
const MAX_OUTLINED_STEPS = 5000;

const LIGHT_PIECES = {
  onBlock: "#ffffff",
  hole: "#0d1019",
  ball: "#e07800",
  wormholes: ["#0b8571", "#9c36b5", "#1864d6", "#d02670", "#7d6a00"],
};
const DARK_PIECES = {
  onBlock: "#11141c",
  hole: "#000000",
  ball: "#ffa733",
  wormholes: ["#38d9b4", "#dc8cf5", "#74b4ff", "#ff8ab8", "#e6d150"],
};
export const piecesIn = ({ isDark }: Colours): typeof LIGHT_PIECES => (isDark ? DARK_PIECES : LIGHT_PIECES);
const wormholeColour = (colours: Colours, value: number): string =>
  piecesIn(colours).wormholes[WORMHOLES.indexOf(value)] ?? colours.accent;

/** The corner that each of the triangles 1 to 4 fills. */
const CORNERS: CanvasPoint[] = [
  [0, 1],
  [0, 0],
  [1, 0],
  [1, 1],
];

function drawPiece(context: CanvasRenderingContext2D, value: number, side: number, colours: Colours): void {
  const middle: CanvasPoint = [side / 2, side / 2];
  const label = (spot: CanvasPoint, scale: number, colour: string): void => {
    if (side >= 20) write(context, String(value).replace("-", "−"), spot, Math.max(side * scale, 9), colour);
  };
  const [corner, { onBlock, hole }] = [CORNERS[value - 1], piecesIn(colours)];
  context.fillStyle = colours.block;
  if (corner) {
    const [x, y] = [corner[0] * side, corner[1] * side];
    context.fill(new Path2D(`M${x} ${y}H${side - x}L${x} ${side - y}z`));
    label(between([x, y], middle, 0.56), 0.25, onBlock);
  } else if (value === SQUARE) {
    context.fillRect(0, 0, side, side);
    label(middle, 0.25, onBlock);
  } else if (value === BLACK_HOLE) {
    disc(context, middle, side * (side < 12 ? 0.5 : 0.36), hole, colours.label, side / 40);
    label(middle, 0.25, "#ffffff");
  } else if (WORMHOLES.includes(value)) {
    const colour = wormholeColour(colours, value);
    disc(context, middle, side * 0.36, side < 12 ? colour : colours.cell, colour, Math.max(side * 0.08, 1.5));
    label(middle, 0.32, colour);
  }
}

/** Returns the point that is a fraction `part` of the way along a teleport's curve. */
function alongJump(target: DrawTarget, { entered, at }: Frame, part: number): CanvasPoint {
  const [from, to] = [cellCentre(target, entered), cellCentre(target, at)];
  const [x, y] = between(from, to, part);
  const bulge = 0.6 * part * (1 - part);
  return [x + (to[1] - from[1]) * bulge, y - (to[0] - from[0]) * bulge];
}

/** Draws each teleport so far as a dotted curve between the two ends of its wormhole. */
function drawJumps(target: DrawTarget, replay: Replay, from: number, to: number): void {
  const jumps = replay.moves.map(({ events }) => findEvent(events, "teleported")?.wormhole);
  if (!jumps.some(Boolean)) return;
  const drawn = new Set<number>();
  for (let step = to; step > from; step--) {
    const wormhole = jumps[replay.kinds[step] ?? 0];
    const frame = wormhole && frameAt(replay, step);
    if (!frame || drawn.has(cellIndex(frame.entered, target.camera.size))) continue;
    drawn.add(cellIndex(frame.entered, target.camera.size));
    const [[x1, y1], [x2, y2]] = [cellCentre(target, frame.entered), cellCentre(target, frame.at)];
    const radius = Math.max(target.camera.cell * 0.035, 1.3);
    const dots = Math.min(Math.hypot(x2 - x1, y2 - y1) / (radius * 4.5), MAX_JUMP_DOTS);
    for (let dot = 1; dot < dots; dot++)
      disc(target.context, alongJump(target, frame, dot / dots), radius, wormholeColour(target.colours, wormhole));
  }
}

function drawMotion(target: DrawTarget, replay: Replay, { time, pending = [] }: Picture): void {
  const { context, camera, colours } = target;
  const { ball } = piecesIn(colours);
  const radius = Math.max(camera.cell * 0.19, 4.5);
  const step = Math.ceil(time);
  const [frame, launch] = [frameAt(replay, step), frameAt(replay, 0)];
  // A teleporting step spends its first half reaching the wormhole and its second half in flight.
  const part = time - step + 1;
  const jumps = !samePoint(frame.entered, frame.at) && part < 1;
  const rolled = jumps ? step - 1 + Math.min(2 * part, 0.999) : time;
  const oldest = replay.isCut ? step : Math.max(0, step - MAX_DRAWN_STEPS);
  // With tiny cells, draw a background-coloured line under the path so that it stands out.
  if (time > oldest && camera.cell < 12 && step < MAX_OUTLINED_STEPS)
    drawPath(target, replay, oldest, rolled, colours.cell, 5);
  if (time > oldest) drawPath(target, replay, oldest, rolled, ball, Math.max(camera.cell * 0.065, 2));
  drawPathArrows(target, replay, oldest, rolled, ball);
  drawJumps(target, replay, oldest, jumps && part < 0.5 ? step - 1 : step);

  const arrow = (spot: CanvasPoint, direction: Frame["direction"], colour: string): void =>
    facing(context, spot, DIRECTIONS.indexOf(direction), () => {
      const tip = radius * 0.52;
      if (radius >= 5.5)
        strokeLines(
          context,
          [-tip, 0, tip, 0, tip, 0, tip * 0.2, -tip * 0.8, tip, 0, tip * 0.2, tip * 0.8],
          colour,
          radius * 0.19,
        );
    });
  disc(context, cellCentre(target, launch.at), radius * 1.12, colours.cell, ball, Math.max(radius * 0.22, 1.5));
  arrow(cellCentre(target, launch.at), launch.direction, ball);

  const spot = jumps && part > 0.5 ? alongJump(target, frame, 2 * part - 1) : positionAt(target, replay, rolled);
  const isOver = time === lastStep(replay) && !replay.isCut;
  if (isOver) disc(context, spot, radius * 2.2, undefined, colours.danger, Math.max(radius * 0.25, 2));
  disc(context, spot, radius, ball, colours.cell, Math.max(radius * 0.18, 1));
  const hasTurned = pending.length === 1 && pending[0] === "score";
  if (!isOver) arrow(spot, frameAt(replay, hasTurned ? step : Math.floor(time)).direction, colours.cell);

  const latest = Math.floor(time);
  if (camera.cell >= 28 && pending.length === 0 && findEvent(eventsAt(replay, latest), "bounced")) {
    const [x, y] = cellCentre(target, frameAt(replay, latest).at);
    const badge: CanvasPoint = [
      x + radius * (x > camera.left + camera.cell ? -1.5 : 1.5),
      y + radius * (y > camera.top + camera.cell ? -1.5 : 1.5),
    ];
    disc(context, badge, radius * 0.95, colours.cell, ball, 1.5);
    write(context, "+1", badge, radius, colours.score, 700);
  }
}

export const look: Look = {
  drawTile(context, value, side, colours) {
    drawBackground(context, side, colours);
    drawPiece(context, value, side, colours);
  },
  tiles: ({ view }) => view.cells,
  // Draw the ball as it enters the cell, before the cell affects it. A teleport takes the second half of its step.
  timeAt: (step, pending) => step - (pending.includes("teleport") ? 0.5 : 0.001),
  routeColour: (colours) => piecesIn(colours).ball,
  drawMotion,
};
