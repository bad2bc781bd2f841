// Draws the snake, its apples and the board on the canvas.

import { itemsUntil } from "../../engine/frames";
import { DIRECTIONS, samePoint } from "../../engine/grid";
import { bodyAt, causeAt, frameAt, lastStep, pointAt } from "../../engine/replay";
import type { Replay } from "../../engine/types";
import type { Colours } from "../../parts/board/colours";
import type { BoardView, DrawTarget, Look, Picture } from "../../parts/board/picture";
import {
  between,
  cellCentre,
  disc,
  drawBackground,
  drawPath,
  drawPathArrows,
  facing,
  MAX_DRAWN_STEPS,
  positionAt,
  strokeLines,
} from "../../parts/board/shapes";

/** Only this many segments behind the head get a dot, which bounds the drawing time for a long snake. */
const MAX_BODY_DOTS = 1500;

const LIGHT_PIECES = { alternate: "#f3f6f1", body: "#21935a", head: "#136b3f", trail: "#6fbb91", apple: "#de3b3b" };
const DARK_PIECES = { alternate: "#1a2029", body: "#37b873", head: "#6ee0a2", trail: "#3f9c6b", apple: "#ff6262" };
export const piecesIn = ({ isDark }: Colours): typeof LIGHT_PIECES => (isDark ? DARK_PIECES : LIGHT_PIECES);

/** A tile number is a combination of these bit flags. */
const ALTERNATE = 1;
const APPLE = 2;
/**
 * After this many apples, eaten ones are cleared in batches to save redrawing. The snake is long enough to cover them.
 */
const EXACT_APPLES = 2_000;
const APPLE_BATCH = 64;

function drawApple(context: CanvasRenderingContext2D, side: number, pieces: typeof LIGHT_PIECES): void {
  disc(context, [side * 0.5, side * (side < 12 ? 0.5 : 0.55)], side * (side < 12 ? 0.5 : 0.28), pieces.apple);
  if (side < 12) return;
  disc(context, [side * 0.4, side * 0.47], side * 0.055, "#ffffff88");
  context.beginPath();
  context.ellipse(side * 0.59, side * 0.22, side * 0.11, side * 0.05, -0.6, 0, 2 * Math.PI);
  Object.assign(context, { fillStyle: pieces.body }).fill();
}

const boards = new WeakMap<BoardView, Int8Array>();

/** Returns the tiles before any apple is eaten. This takes a few milliseconds on a large board, so it is cached. */
function tilesAtStart(view: BoardView): Int8Array {
  const [{ cells }, size] = [view, view.size.rows];
  const known = boards.get(view);
  if (known) return known;
  const tiles = new Int8Array(cells.length);
  const ground = Int8Array.from({ length: size + 1 }, (_, column) => column & ALTERNATE);
  for (let row = 0; row < size; row++) tiles.set(ground.subarray(row & 1, (row & 1) + size), row * size);
  for (let index = cells.indexOf(1); index >= 0; index = cells.indexOf(1, index + 1))
    tiles[index] = (tiles[index] ?? 0) + APPLE;
  boards.set(view, tiles);
  return tiles;
}

function changesShown({ replay, time }: Picture): number {
  const count = replay ? itemsUntil(replay.changes, Math.round(time), 2) : 0;
  return count < EXACT_APPLES ? count : count - (count % APPLE_BATCH);
}

function drawMotion(target: DrawTarget, replay: Replay, { time, pending = [] }: Picture): void {
  const { context, camera, colours } = target;
  const [pieces, end] = [piecesIn(colours), lastStep(replay)];
  const crash = frameAt(replay, end);
  const aliveTime = Math.min(time, bodyAt(replay, end).head);
  const tailAt = (step: number): number => bodyAt(replay, step).tail;
  /** Returns the step to draw for a listing line: the previous one if the head has moved but that line has not run. */
  const shownBy = (mark: string): number =>
    Math.floor(aliveTime) - Number(pending.includes(mark) && !pending.includes("push"));
  const tail =
    tailAt(shownBy("pop")) + (tailAt(Math.ceil(aliveTime)) - tailAt(Math.floor(aliveTime))) * (aliveTime % 1);
  // In the second of the crash, the head moves only slightly towards what it hits.
  const headTime = aliveTime + (time - aliveTime) * 0.2;
  const width = Math.max(camera.cell * 0.62, 2.5);

  if (tail > 0 && !replay.isCut)
    drawPath(
      target,
      replay,
      Math.max(0, Math.floor(tail) - MAX_DRAWN_STEPS),
      tail,
      pieces.trail,
      Math.max(camera.cell * 0.065, 1.5),
    );
  if (!replay.isCut) drawPathArrows(target, replay, 0, tail, pieces.trail);
  drawPath(target, replay, tail, headTime, pieces.body, width);
  if (camera.cell >= 16) {
    const newest = Math.floor(aliveTime);
    for (let step = Math.max(Math.ceil(tail), newest - MAX_BODY_DOTS); step < aliveTime; step++) {
      disc(context, cellCentre(target, pointAt(replay.at, step)), camera.cell * 0.07, "#ffffff88");
    }
  }

  const head = positionAt(target, replay, headTime);
  const radius = Math.max(camera.cell * 0.38, 4);
  disc(context, head, radius, pieces.head, camera.cell < 12 ? colours.cell : undefined);
  facing(context, head, DIRECTIONS.indexOf(frameAt(replay, shownBy("turn")).direction), () => {
    for (const side of radius >= 6 ? [-1, 1] : []) {
      disc(context, [radius * 0.3, side * radius * 0.42], radius * 0.27, "#ffffff");
      disc(context, [radius * 0.4, side * radius * 0.42], radius * 0.14, "#11141c");
    }
  });

  if (time === end && !samePoint(crash.entered, crash.at)) {
    const [x, y] = between(
      cellCentre(target, crash.at),
      cellCentre(target, crash.entered),
      causeAt(replay, end) === "wall" ? 1 : 0.9,
    );
    const size = Math.max(Math.min(camera.cell * 0.22, 16), 7);
    const arm = size * 0.38;
    disc(context, [x, y], size, colours.danger, colours.cell, 2);
    strokeLines(
      context,
      [x - arm, y - arm, x + arm, y + arm, x - arm, y + arm, x + arm, y - arm],
      colours.cell,
      size * 0.24,
    );
  }
}

export const look: Look = {
  drawTile(context, tile, side, colours) {
    drawBackground(context, side, colours, tile & ALTERNATE && side >= 9 ? piecesIn(colours).alternate : colours.cell);
    if (tile & APPLE) drawApple(context, side, piecesIn(colours));
  },
  tiles(picture) {
    const { view, replay } = picture;
    const tiles = tilesAtStart(view).slice();
    for (let change = 0, count = changesShown(picture); replay && change < count; change++) {
      const [index = 0, difference = 0] = [replay.changes.items[2 * change], replay.changes.items[2 * change + 1]];
      tiles[index] = (tiles[index] ?? 0) + difference * APPLE;
    }
    return tiles;
  },
  tilesKey: changesShown,
  timeAt: (step, pending) => (pending.includes("push") || pending.includes("end") ? step - 1 : step),
  routeColour: (colours) => piecesIn(colours).body,
  drawMotion,
};
