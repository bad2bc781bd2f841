// Draws the cells of a declared look: their tiles, and the numbers on them.

import { cellIndex } from "../../engine/grid";
import type { CellStyle, Look as DeclaredLook } from "../../engine/types";
import { visibleCells } from "../../parts/board/camera";
import type { DrawTarget, Look, Picture } from "../../parts/board/picture";
import { SHADES, textColourOn } from "../../parts/board/shades";
import { cellCentre, drawBackground, write } from "../../parts/board/shapes";
import { CellTiles } from "./cell-tiles";
import { paintOf } from "./colours";
import { drawFigure, drawMarks, drawPiece } from "./marks";

/** In a smaller cell, a number, an icon or a shape could not be made out. */
const MIN_DETAILED_CELL = 13;
const MIN_FONT_SIZE = 6;

/** Returns how much of its cell's side a style's shape or icon takes. */
function extentOf({ scale, shape }: CellStyle, shade: number): number {
  if (scale === "sizes") return 0.62 + (0.34 * shade) / (SHADES - 1);
  return scale === "powers-of-two" ? 1 : shape ? 0.86 : 0.8;
}

function drawNumbers(target: DrawTarget, picture: Picture, cellTiles: CellTiles): void {
  const [{ context, camera, colours, layer = 0 }, values] = [target, cellTiles.valuesOf(picture)];
  const [first, last] = visibleCells(camera);
  const [rows, columns] = [last.row - first.row + 1, last.column - first.column + 1];
  const window = { first, rows, columns, stride: 1 };
  // A number on the board stays in view when a layer colours its cell.
  const onBoard = cellTiles.inWindow(picture, window, -1);
  const textColours = new Map<number, string>();
  for (const [position, tile] of cellTiles.inWindow(picture, window, layer).entries()) {
    const at = { row: first.row + Math.floor(position / columns), column: first.column + (position % columns) };
    const { style, shade, isInLayer } = cellTiles.describe(tile);
    const hasOwnNumber = Boolean(cellTiles.describe(onBoard[position] ?? 0).style.scale);
    if (!hasOwnNumber && !isInLayer) continue;
    const start = hasOwnNumber ? 0 : (layer + 1) * picture.view.cells.length;
    const text = String(values[start + cellIndex(at, camera.size)]);
    const size = camera.cell * Math.min(style.shape ? 0.36 : 0.42, 1.3 / text.length);
    if (size < MIN_FONT_SIZE) continue;
    if (!textColours.has(tile)) textColours.set(tile, textColourOn(paintOf(style, colours, shade).fill));
    write(context, text, cellCentre(target, at), size, textColours.get(tile) as string);
  }
}

export function lookOf(look: DeclaredLook): Look {
  const cellTiles = new CellTiles(look);
  return {
    layers: look.layers.length > 0 ? look.layers.map(({ name }) => name) : undefined,
    drawTile(context, tile, side, colours) {
      const { style, shade } = cellTiles.describe(tile);
      const [paint, isDetailed] = [paintOf(style, colours, shade), side >= MIN_DETAILED_CELL];
      drawBackground(context, side, colours, style.shape && isDetailed ? colours.cell : paint.fill);
      if (isDetailed) drawFigure(context, style, [side / 2, side / 2], side * extentOf(style, shade), paint);
    },
    tiles: (picture, window, layer) => cellTiles.inWindow(picture, window, layer),
    isWindowed: true,
    tilesKey: ({ time }) => Math.floor(time),
    drawOnTiles(target, picture) {
      if (target.camera.cell >= MIN_DETAILED_CELL) drawNumbers(target, picture, cellTiles);
      // An unfinished board has no replay, but its piece must still be seen.
      const { piece } = picture.view;
      if (look.piece && piece && !picture.replay)
        drawPiece(target, look.piece, cellCentre(target, piece.at), piece.direction);
    },
    drawMotion: (target, replay, { time }) => drawMarks(target, look, replay, time),
  };
}
