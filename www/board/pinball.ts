// How Pinball looks.

import { cellIndex, DIRECTIONS, eventsAt, findEvent, frameAt, lastStep, samePoint } from "../engine/replay";
import { HEAT_LEVELS, highestAt } from "../engine/score-map";
import type { Frame, Replay } from "../generated/core";
import { centreX, centreY, visibleCells } from "./camera";
import type { Colours } from "./colours";
import type { Brush, GameView, Picture } from "./picture";
import {
  between,
  disc,
  drawPath,
  facing,
  LONGEST_TRAIL,
  type Spot,
  spotAt,
  spotOf,
  strokeLines,
  write,
} from "./shapes";

/** Looks 0 to 11 are the values -1 to 10; those from `HEAT` on are empty cells by their best score. */
const HEAT = 12;
/** The look for each value and level of heat. A map that is a moment out of date may give a block heat. */
const LOOKS = Uint8Array.from({ length: HEAT << 4 }, (_, index) =>
  index >> 4 === 1 && index & 15 ? HEAT + (index & 15) - 1 : index >> 4,
);
/** The corner that each of the triangles 1 to 4 fills. */
const CORNERS: Spot[] = [
  [0, 1],
  [0, 0],
  [1, 0],
  [1, 1],
];

function drawPiece(context: CanvasRenderingContext2D, value: number, side: number, colours: Colours): void {
  const middle: Spot = [side / 2, side / 2];
  const label = (spot: Spot, scale: number, colour: string): void => {
    if (side >= 20) write(context, String(value).replace("-", "−"), spot, Math.max(side * scale, 9), colour);
  };
  const corner = CORNERS[value - 1];
  context.fillStyle = colours.block;
  if (corner) {
    const [x, y] = [corner[0] * side, corner[1] * side];
    context.fill(new Path2D(`M${x} ${y}H${side - x}L${x} ${side - y}z`));
    label(between([x, y], middle, 0.56), 0.25, colours.onBlock);
  } else if (value === 5) {
    context.fillRect(0, 0, side, side);
    label(middle, 0.25, colours.onBlock);
  } else if (value === -1) {
    disc(context, middle, side * (side < 12 ? 0.5 : 0.36), colours.hole, colours.label, side / 40);
    label(middle, 0.25, "#ffffff");
  } else if (value > 5) {
    const colour = colours.wormholes[value - 6] ?? colours.accent;
    disc(context, middle, side * 0.36, side < 12 ? colour : colours.cell, colour, Math.max(side * 0.08, 1.5));
    label(middle, 0.32, colour);
  }
}

function drawScores({ context, camera, colours }: Brush, { view, scoreMap }: Picture): void {
  if (!scoreMap || camera.cell < 14 + 5 * String(scoreMap.best).length) return;
  const size = Math.max(camera.cell * 0.19, 9);
  const [first, last] = visibleCells(camera);
  for (let row = first.row; row <= last.row; row++) {
    for (let column = first.column; column <= last.column; column++) {
      const index = cellIndex({ row, column }, view.size);
      const score = highestAt(scoreMap.scores, index);
      if (view.cells[index] !== 0 || score < 0) continue;
      const x = centreX(camera, column) + camera.cell * 0.43 - String(score).length * size * 0.32;
      write(
        context,
        String(score),
        [x, centreY(camera, row) - camera.cell * 0.45 + size * 0.62],
        size,
        colours.score,
        score === scoreMap.best ? 700 : 400,
      );
    }
  }
}

/** A spot on the curve of a teleport. */
function alongJump(brush: Brush, { entered, at }: Frame, part: number): Spot {
  const [from, to] = [spotOf(brush, entered), spotOf(brush, at)];
  const [x, y] = between(from, to, part);
  const bulge = 0.6 * part * (1 - part);
  return [x + (to[1] - from[1]) * bulge, y - (to[0] - from[0]) * bulge];
}

/** Each wormhole taken so far, as a dotted curve between its ends. */
function drawJumps(brush: Brush, replay: Replay, from: number, to: number): void {
  const jumps = replay.moves.map(({ events }) => findEvent(events, "teleported")?.wormhole);
  if (!jumps.some(Boolean)) return;
  const drawn = new Set<number>();
  for (let step = to; step > from; step--) {
    const wormhole = jumps[replay.kinds[step] ?? 0];
    const frame = wormhole && frameAt(replay, step);
    if (!frame || drawn.has(cellIndex(frame.entered, brush.camera.size))) continue;
    drawn.add(cellIndex(frame.entered, brush.camera.size));
    const [[x1, y1], [x2, y2]] = [spotOf(brush, frame.entered), spotOf(brush, frame.at)];
    const radius = Math.max(brush.camera.cell * 0.035, 1.3);
    const dots = Math.min(Math.hypot(x2 - x1, y2 - y1) / (radius * 4.5), 400);
    for (let dot = 1; dot < dots; dot++)
      disc(brush.context, alongJump(brush, frame, dot / dots), radius, brush.colours.wormholes[wormhole - 6]);
  }
}

function drawMotion(brush: Brush, replay: Replay, { time, hidesTrail }: Picture): void {
  const { context, camera, colours } = brush;
  const radius = Math.max(camera.cell * 0.19, 4.5);
  const step = Math.ceil(time);
  const [frame, launch] = [frameAt(replay, step), frameAt(replay, 0)];
  // A teleporting step spends its first half reaching the wormhole and its second half in flight.
  const part = time - step + 1;
  const jumps = !samePoint(frame.entered, frame.at) && part < 1;
  const rolled = jumps ? step - 1 + Math.min(2 * part, 0.999) : time;
  const oldest = hidesTrail ? step : Math.max(0, step - LONGEST_TRAIL);
  // On a board of tiny cells the trail needs a clear lane to be seen.
  if (time > oldest && camera.cell < 12 && step < 5000) drawPath(brush, replay, oldest, rolled, colours.cell, 5);
  if (time > oldest) drawPath(brush, replay, oldest, rolled, colours.ball, Math.max(camera.cell * 0.065, 2));
  drawJumps(brush, replay, oldest, jumps && part < 0.5 ? step - 1 : step);

  const arrow = (spot: Spot, direction: Frame["direction"], colour: string): void =>
    facing(context, spot, DIRECTIONS.indexOf(direction), () => {
      const tip = radius * 0.52;
      if (radius >= 7)
        strokeLines(
          context,
          [-tip, 0, tip, 0, tip, 0, tip * 0.2, -tip * 0.8, tip, 0, tip * 0.2, tip * 0.8],
          colour,
          radius * 0.19,
        );
    });
  disc(context, spotOf(brush, launch.at), radius * 1.12, colours.cell, colours.ball, Math.max(radius * 0.22, 1.5));
  arrow(spotOf(brush, launch.at), launch.direction, colours.ball);

  const spot = jumps && part > 0.5 ? alongJump(brush, frame, 2 * part - 1) : spotAt(brush, replay, rolled);
  const isOver = time === lastStep(replay);
  if (isOver) disc(context, spot, radius * 2.2, undefined, colours.danger, Math.max(radius * 0.25, 2));
  disc(context, spot, radius, colours.ball, colours.cell, Math.max(radius * 0.18, 1));
  if (!isOver) arrow(spot, frameAt(replay, Math.floor(time)).direction, colours.cell);

  const latest = Math.floor(time);
  if (camera.cell >= 28 && findEvent(eventsAt(replay, latest), "bounced")) {
    const [x, y] = spotOf(brush, frameAt(replay, latest).at);
    const badge: Spot = [
      x + radius * (x > camera.left + camera.cell ? -1.5 : 1.5),
      y + radius * (y > camera.top + camera.cell ? -1.5 : 1.5),
    ];
    disc(context, badge, radius * 0.95, colours.cell, colours.ball, 1.5);
    write(context, "+1", badge, radius, colours.score, 700);
  }
}

export const pinballView: GameView = {
  drawTile(context, look, side, colours) {
    context.fillStyle = colours.cell;
    context.fillRect(0, 0, side, side);
    if (look >= HEAT) {
      context.globalAlpha = 0.03 + 0.42 * ((look - HEAT) / (HEAT_LEVELS - 1)) ** 1.5;
      context.fillStyle = colours.heat;
      context.fillRect(0, 0, side, side);
      context.globalAlpha = 1;
    }
    if (side >= 9) Object.assign(context, { strokeStyle: colours.line, lineWidth: 1 }).strokeRect(0, 0, side, side);
    if (look < HEAT) drawPiece(context, look - 1, side, colours);
  },
  looks({ view: { cells }, scoreMap }) {
    const looks = new Uint8Array(cells.length);
    const heat = scoreMap?.heat ?? looks;
    for (let index = 0; index < cells.length; index++)
      looks[index] = LOOKS[(((cells[index] ?? 0) + 1) << 4) | (heat[index] ?? 0)] ?? 0;
    return looks;
  },
  looksKey: () => undefined,
  drawStill: drawScores,
  drawMotion,
};
