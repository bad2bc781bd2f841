// How Snake looks.
import { causeAt, cellIndex, DIRECTIONS, frameAt, lastStep, pointAt, samePoint } from "../engine/replay";
import type { CaseView, Replay } from "../generated/core";
import type { Colours } from "./colours";
import type { Brush, GameView, Picture } from "./picture";
import { between, disc, drawPath, facing, LONGEST_TRAIL, spotAt, spotOf, strokeLines } from "./shapes";

/** A look is the sum of these. */
const ALTERNATE = 1;
const APPLE = 2;
/** Past this many, eaten apples are cleared in batches; at that length the snake itself hides them. */
const EXACT_APPLES = 2_000;

function drawApple(context: CanvasRenderingContext2D, side: number, colours: Colours): void {
  disc(context, [side * 0.5, side * (side < 12 ? 0.5 : 0.55)], side * (side < 12 ? 0.5 : 0.28), colours.apple);
  if (side < 12) return;
  disc(context, [side * 0.4, side * 0.47], side * 0.055, "#ffffff88");
  context.beginPath();
  context.ellipse(side * 0.59, side * 0.22, side * 0.11, side * 0.05, -0.6, 0, 2 * Math.PI);
  Object.assign(context, { fillStyle: colours.snake }).fill();
}

const boards = new WeakMap<CaseView, Uint8Array>();

/** The looks before any apple is eaten. */
function uneaten(view: CaseView): Uint8Array {
  const { cells, size } = view;
  const known = boards.get(view);
  if (known) return known;
  const looks = new Uint8Array(cells.length);
  for (let row = 0, index = 0; row < size; row++) {
    for (let column = 0; column < size; column++, index++)
      looks[index] = ((row + column) & ALTERNATE) + (cells[index] ?? 0) * APPLE;
  }
  boards.set(view, looks);
  return looks;
}

function lengthShown({ replay, time, keepsApples }: Picture): number {
  if (keepsApples) return 1;
  const length = replay?.counts[Math.round(time)] ?? 1;
  return length < EXACT_APPLES ? length : length - (length % 64);
}

function drawMotion(brush: Brush, replay: Replay, { time, hidesTrail }: Picture): void {
  const { context, camera, colours } = brush;
  const end = lastStep(replay);
  const crash = frameAt(replay, end);
  const crashes = causeAt(replay, end) !== undefined && !samePoint(crash.entered, crash.at);
  const lived = Math.min(time, crashes ? end - 1 : end);
  const tailAt = (step: number): number => step + 1 - (replay.counts[step] ?? 1);
  const tail = tailAt(Math.floor(lived)) + (tailAt(Math.ceil(lived)) - tailAt(Math.floor(lived))) * (lived % 1);
  // In the fatal second the head only noses towards what it hits.
  const headTime = lived + (time - lived) * 0.2;
  const width = Math.max(camera.cell * 0.62, 2.5);

  if (tail > 0 && !hidesTrail)
    drawPath(
      brush,
      replay,
      Math.max(0, Math.floor(tail) - LONGEST_TRAIL),
      tail,
      colours.trail,
      Math.max(camera.cell * 0.14, 1.5),
    );
  drawPath(brush, replay, tail, headTime, colours.snake, width);
  if (camera.cell >= 16) {
    const newest = Math.floor(lived);
    for (let step = Math.max(Math.ceil(tail), newest - 1500); step < lived; step++) {
      disc(context, spotOf(brush, pointAt(replay.at, step)), camera.cell * 0.07, colours.trail);
    }
  }

  const head = spotAt(brush, replay, headTime);
  const radius = Math.max(camera.cell * 0.38, 4);
  disc(context, head, radius, colours.head, camera.cell < 12 ? colours.cell : undefined);
  facing(context, head, DIRECTIONS.indexOf(frameAt(replay, Math.floor(lived)).direction), () => {
    for (const side of radius >= 6 ? [-1, 1] : []) {
      disc(context, [radius * 0.3, side * radius * 0.42], radius * 0.27, "#ffffff");
      disc(context, [radius * 0.4, side * radius * 0.42], radius * 0.14, "#11141c");
    }
  });

  if (crashes && time === end) {
    const [x, y] = between(
      spotOf(brush, crash.at),
      spotOf(brush, crash.entered),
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

export const snakeView: GameView = {
  drawTile(context, look, side, colours) {
    context.fillStyle = look & ALTERNATE && side >= 9 ? colours.alternate : colours.cell;
    context.fillRect(0, 0, side, side);
    if (side >= 9) Object.assign(context, { strokeStyle: colours.line, lineWidth: 1 }).strokeRect(0, 0, side, side);
    if (look & APPLE) drawApple(context, side, colours);
  },
  looks(picture) {
    const { view, replay } = picture;
    const looks = uneaten(view).slice();
    const length = lengthShown(picture);
    for (let step = 1; replay && (replay.counts[step - 1] ?? length) < length; step++) {
      if (replay.counts[step] === replay.counts[step - 1]) continue;
      const index = cellIndex(pointAt(replay.at, step), view.size);
      looks[index] = (looks[index] ?? 0) & ALTERNATE;
    }
    return looks;
  },
  looksKey: lengthShown,
  drawStill() {},
  drawMotion,
};
