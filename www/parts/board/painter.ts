// Draws a picture in two layers: a static layer that is cached between frames, and the moving pieces on top.

import { lastStep } from "../../engine/replay";
import { countsFrom, shownIndex } from "../../ui/counting";
import { type Camera, centreX, centreY, visibleCells } from "./camera";
import type { Colours } from "./colours";
import { Heat } from "./heat";
import { drawLocks } from "./locks";
import type { DrawTarget, Mark, Picture } from "./picture";
import { drawProgramPath } from "./program-path";
import { drawPath, MAX_DRAWN_STEPS, write } from "./shapes";
import { differ, newContext, Tiles } from "./tiles";

export class Painter {
  #staticLayer = newContext(1, 1);
  #tiles = new Tiles();
  #heat = new Heat();
  #numbers: Int8Array = new Int8Array();
  #numbersKey: unknown[] = [];
  #staticKey: unknown[] = [];

  paint(context: CanvasRenderingContext2D, camera: Camera, colours: Colours, picture: Picture): void {
    const { look } = picture;
    const [width, height] = [Math.round(camera.width * camera.ratio), Math.round(camera.height * camera.ratio)];
    if (width === 0 || height === 0) return;
    for (const { canvas } of [context, this.#staticLayer]) {
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    }
    const numbersKey = [picture.view, look.tilesKey?.(picture)];
    if (differ(numbersKey, this.#numbersKey)) [this.#numbersKey, this.#numbers] = [numbersKey, look.tiles(picture)];
    const route = picture.showsRoute && picture.replay;
    const staticKey = [
      this.#numbers,
      picture.scoreMap,
      picture.locks,
      colours,
      route,
      countsFrom.peek(),
      ...Object.values(camera),
    ];
    if (differ(staticKey, this.#staticKey)) this.#paintStatic({ context: this.#staticLayer, camera, colours }, picture);
    this.#staticKey = staticKey;

    const target = { context, camera, colours };
    context.resetTransform();
    context.drawImage(this.#staticLayer.canvas, 0, 0);
    context.scale(camera.ratio, camera.ratio);
    if (picture.replay) (picture.values ? drawProgramPath : look.drawMotion)(target, picture.replay, picture);
    for (const mark of picture.marks ?? []) drawMark(target, mark);
    // When zoomed in, the board extends under the row and column numbers, so redraw them over the moving pieces.
    if (camera.gutter > 0 && Math.min(camera.left, camera.top) < camera.gutter) drawNumbers(target);
  }

  #paintStatic(target: DrawTarget, { look, view, scoreMap, replay, showsRoute, values, locks }: Picture): void {
    const { context, camera, colours } = target;
    const { left, top, wall, ratio } = camera;
    const side = camera.size * camera.cell + 2 * wall;
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.fillStyle = colours.page;
    context.fillRect(0, 0, camera.width + 1, camera.height + 1);
    Object.assign(context, { strokeStyle: colours.block, lineWidth: 2 * wall, lineJoin: "round" });
    context.strokeRect(left, top, side - 2 * wall, side - 2 * wall);
    this.#tiles.draw(target, look, this.#numbers);
    if (scoreMap) this.#heat.draw(target, view, scoreMap);
    if (showsRoute && replay && !replay.isCut) {
      context.globalAlpha = 0.4;
      const end = Math.min(lastStep(replay), MAX_DRAWN_STEPS);
      drawPath(
        target,
        replay,
        0,
        end,
        values ? colours.own : look.routeColour(colours),
        Math.max(camera.cell * 0.03, 1),
      );
      context.globalAlpha = 1;
    }
    if (locks) drawLocks(target, locks);
    if (camera.gutter > 0) drawNumbers(target);
  }
}

function drawMark({ context, camera, colours }: DrawTarget, { at, to = at, kind }: Mark): void {
  // Cells in the ring around the board are drawn only as thick as the wall.
  const span = (index: number, start: number): [number, number] => {
    if (index < 1) return [start - camera.wall, camera.wall];
    return [start + (index - 1) * camera.cell, index > camera.size ? camera.wall : camera.cell];
  };
  const [[x, across], [y, down]] = [span(at.column, camera.left), span(at.row, camera.top)];
  const [width, height] = [across + (to.column - at.column) * camera.cell, down + (to.row - at.row) * camera.cell];
  const grown = Math.max(0, (8 - camera.cell) / 2) - (camera.cell > 20 ? 1 : 0);
  context.strokeStyle = context.fillStyle = kind === "error" ? colours.danger : colours.accent;
  context.lineWidth = kind === "cursor" ? 2 : 3;
  context.strokeRect(x - grown, y - grown, width + 2 * grown, height + 2 * grown);
  context.globalAlpha = kind === "cursor" ? 0 : 0.18;
  context.fillRect(x, y, width, height);
  context.globalAlpha = 1;
}

/** Draws the row and column numbers. They stick to the edge of the canvas when the zoomed board extends past it. */
function drawNumbers({ context, camera, colours }: DrawTarget): void {
  const { gutter, cell, wall } = camera;
  const [x, y] = [Math.max(camera.left - wall, gutter), Math.max(camera.top - wall, gutter)];
  context.fillStyle = colours.page;
  if (camera.left - wall < gutter) context.fillRect(0, 0, gutter, camera.height);
  if (camera.top - wall < gutter) context.fillRect(0, 0, camera.width, gutter);
  const every = [1, 2, 5, 10, 20, 50, 100].find((count) => count * cell >= gutter - 4) ?? 200;
  const size = cell > 64 ? 17 : cell > 44 ? 14 : 11;
  const [first, last] = visibleCells(camera);
  for (let index = Math.min(first.row, first.column); index <= Math.max(last.row, last.column); index++) {
    const number = shownIndex(index);
    if (number % every !== 0 && (index !== 1 || every === 2)) continue;
    const [across, down] = [centreX(camera, index), centreY(camera, index)];
    if (across > gutter && across < camera.width)
      write(context, String(number), [across, y - 11], size, colours.label, 400);
    if (down > gutter && down < camera.height)
      write(context, String(number), [x - gutter / 2, down], size, colours.label, 400);
  }
}
