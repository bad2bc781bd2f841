// Draws a picture in two layers: a static layer that is cached between frames, and the moving pieces on top.

import { lastStep } from "../../engine/replay";
import { countsFrom } from "../../ui/counting";
import { localize } from "../../ui/language";
import { type Camera, cellWindow, centreX, centreY, PANE_HEADING, type Viewport, visibleCells } from "./camera";
import type { Colours } from "./colours";
import { Heat } from "./heat";
import { drawLocks } from "./locks";
import type { DrawTarget, Mark, Picture, TileNumbers } from "./picture";
import { drawProgramPath } from "./program-path";
import { disc, drawPath, MAX_DRAWN_STEPS, write } from "./shapes";
import { differ, newContext, Tiles } from "./tiles";

/** The route that lies ahead is dashed, if its cells are large enough for dashes to be seen. */
const MIN_CELL_FOR_DASHES = 18;

/** The colour and the width of each kind of outline, and how strongly it tints its cell. */
const OUTLINES = {
  cursor: ["accent", 2, 0],
  lit: ["accent", 3, 0.18],
  error: ["danger", 3, 0.18],
  written: ["own", 3, 0],
  read: ["text", 2, 0],
} as const;

export class Painter {
  readonly #panes: { painter: PanePainter; context?: CanvasRenderingContext2D }[] = [];

  /** `whole` is the canvas. The camera's viewport is one of its panes if it shows several layers. */
  paint(context: CanvasRenderingContext2D, whole: Viewport, camera: Camera, colours: Colours, picture: Picture): void {
    const { layers = [] } = picture.look;
    const paneAt = (index: number) => (this.#panes[index] ??= { painter: new PanePainter() });
    if (camera.paneStepX === undefined) {
      paneAt(0).painter.paint({ context, camera, colours }, picture);
      return;
    }
    if (!fitCanvas(context, whole)) return;
    context.setTransform(whole.ratio, 0, 0, whole.ratio, 0, 0);
    Object.assign(context, { fillStyle: colours.page }).fillRect(0, 0, whole.width + 1, whole.height + 1);
    for (const [layer, name] of layers.entries()) {
      const pane = paneAt(layer);
      pane.context ??= newContext(1, 1);
      pane.painter.paint({ context: pane.context, camera, colours, layer }, picture);
      const [x, y] = [layer * camera.paneStepX, layer * (camera.paneStepY ?? 0)];
      context.drawImage(pane.context.canvas, x, y + PANE_HEADING, camera.width, camera.height);
      const aboveBoard = Math.max(camera.top - camera.wall - camera.gutter, 0) + PANE_HEADING / 2;
      const middle = (camera.width + camera.gutter) / 2;
      write(context, localize(name), [x + middle, y + aboveBoard], camera.width > 300 ? 16 : 12, colours.text);
    }
  }
}

/** Gives a canvas the viewport's size in device pixels. Returns false if that leaves nothing to draw on. */
function fitCanvas({ canvas }: CanvasRenderingContext2D, viewport: Viewport): boolean {
  const [width, height] = [Math.round(viewport.width * viewport.ratio), Math.round(viewport.height * viewport.ratio)];
  if (width <= 0 || height <= 0) return false;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  return true;
}

class PanePainter {
  #staticLayer = newContext(1, 1);
  #tiles = new Tiles();
  #heat = new Heat();
  #numbers: TileNumbers = new Int8Array();
  #numbersKey: unknown[] = [];
  #staticKey: unknown[] = [];

  paint(target: DrawTarget, picture: Picture): void {
    const [{ context, camera, colours, layer }, { look }] = [target, picture];
    if (!fitCanvas(context, camera) || !fitCanvas(this.#staticLayer, camera)) return;

    const window = cellWindow(camera, look.isWindowed);
    const numbersKey = [
      picture.view,
      picture.replay && look.tilesKey && picture.replay,
      layer,
      look.tilesKey?.(picture),
      look.isWindowed && JSON.stringify(window),
    ];
    if (differ(numbersKey, this.#numbersKey))
      [this.#numbersKey, this.#numbers] = [numbersKey, look.tiles(picture, window, layer)];
    const route = picture.showsRoute && look.routeColour && picture.replay;
    const staticKey = [
      this.#numbers,
      picture.scoreMap,
      picture.locks,
      colours,
      route,
      picture.firstIndex ?? countsFrom.peek(),
      ...Object.values(camera),
    ];
    if (differ(staticKey, this.#staticKey)) this.#paintStatic({ ...target, context: this.#staticLayer }, picture);
    this.#staticKey = staticKey;

    context.resetTransform();
    context.drawImage(this.#staticLayer.canvas, 0, 0);
    context.scale(camera.ratio, camera.ratio);
    if (picture.replay) (picture.values ? drawProgramPath : look.drawMotion)?.(target, picture.replay, picture);
    for (const mark of picture.marks ?? []) drawMark(target, mark);
    // When zoomed in, the board extends under the row and column numbers, so redraw them over the moving pieces.
    if (camera.gutter > 0 && Math.min(camera.left, camera.top) < camera.gutter) drawNumbers(target, picture);
  }

  #paintStatic(target: DrawTarget, picture: Picture): void {
    const { look, view, scoreMap, replay, showsRoute, values, locks } = picture;
    const { context, camera, colours } = target;
    const { left, top, wall, ratio } = camera;

    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.fillStyle = colours.page;
    context.fillRect(0, 0, camera.width + 1, camera.height + 1);
    Object.assign(context, { strokeStyle: colours.block, lineWidth: 2 * wall, lineJoin: "round" });
    context.strokeRect(left, top, camera.size.columns * camera.cell, camera.size.rows * camera.cell);
    this.#tiles.draw(target, look, this.#numbers);
    look.drawOnTiles?.(target, picture);
    if (scoreMap) this.#heat.draw(target, view, scoreMap);
    if (showsRoute && look.routeColour && replay && !replay.isCut) {
      context.globalAlpha = 0.55;
      context.setLineDash(camera.cell >= MIN_CELL_FOR_DASHES ? [camera.cell / 12, camera.cell / 6] : []);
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
      context.setLineDash([]);
    }
    if (locks) drawLocks(target, locks);
    if (camera.gutter > 0) drawNumbers(target, picture);
  }
}

function drawMark({ context, camera, colours }: DrawTarget, { at, to = at, kind }: Mark): void {
  // Cells in the ring around the board are drawn only as thick as the wall.
  const span = (index: number, start: number, cells: number): [number, number] => {
    if (index < 1) return [start - camera.wall, camera.wall];
    return [start + (index - 1) * camera.cell, index > cells ? camera.wall : camera.cell];
  };
  const [[x, across], [y, down]] = [
    span(at.column, camera.left, camera.size.columns),
    span(at.row, camera.top, camera.size.rows),
  ];
  const [width, height] = [across + (to.column - at.column) * camera.cell, down + (to.row - at.row) * camera.cell];
  const grown = Math.max(0, (8 - camera.cell) / 2) - (camera.cell > 20 ? 1 : 0);
  if (kind === "changed") {
    // A dot in the corner leaves the cell's own look, and the marks of the replay, in view.
    const radius = Math.max(camera.cell * 0.11, 2.5);
    disc(context, [x + width - 1.5 * radius, y + 1.5 * radius], radius, colours.danger, colours.cell, radius / 3);
    return;
  }
  if (kind === "queued") {
    const radius = Math.max(camera.cell * 0.09, 2);
    disc(context, [x + 2 * radius, y + 2 * radius], radius, colours.accent, colours.cell, radius / 3);
    return;
  }
  const [colour, lineWidth, tint] = OUTLINES[kind];
  // The dashes lie inside the cell, so that they leave another mark on it in view.
  const outset = kind === "read" && camera.cell > 20 ? -5 : grown;
  Object.assign(context, { strokeStyle: colours[colour], fillStyle: colours[colour], lineWidth });
  context.setLineDash(kind === "read" ? [5, 4] : []);
  context.strokeRect(x - outset, y - outset, width + 2 * outset, height + 2 * outset);
  context.setLineDash([]);
  context.globalAlpha = tint;
  context.fillRect(x, y, width, height);
  context.globalAlpha = 1;
}

/** Draws the row and column numbers. They stick to the edge of the canvas when the zoomed board extends past it. */
function drawNumbers({ context, camera, colours }: DrawTarget, { firstIndex = countsFrom.peek() }: Picture): void {
  const { gutter, cell, wall } = camera;
  const [x, y] = [Math.max(camera.left - wall, gutter), Math.max(camera.top - wall, gutter)];
  context.fillStyle = colours.page;
  if (camera.left - wall < gutter) context.fillRect(0, 0, gutter, camera.height);
  if (camera.top - wall < gutter) context.fillRect(0, 0, camera.width, gutter);
  const every = [1, 2, 5, 10, 20, 50, 100].find((count) => count * cell >= gutter - 4) ?? 200;
  const size = cell > 64 ? 17 : cell > 44 ? 14 : 11;
  const [first, last] = visibleCells(camera);
  for (let index = Math.min(first.row, first.column); index <= Math.max(last.row, last.column); index++) {
    const number = index - 1 + firstIndex;
    if (number % every !== 0 && (index !== 1 || every === 2)) continue;
    const [across, down] = [centreX(camera, index), centreY(camera, index)];
    if (index <= last.column && across > gutter && across < camera.width)
      write(context, String(number), [across, y - 11], size, colours.label, 400);
    if (index <= last.row && down > gutter && down < camera.height)
      write(context, String(number), [x - gutter / 2, down], size, colours.label, 400);
  }
}
