// Draws the cells of a declared look: a tile for each style and shade, and the numbers on them.

import { valuesAt } from "../../engine/frames";
import { cellIndex } from "../../engine/grid";
import type { CellStyle, Look as DeclaredLook } from "../../engine/types";
import { type CellWindow, visibleCells } from "../../parts/board/camera";
import type { DrawTarget, Look, Picture } from "../../parts/board/picture";
import { cellCentre, drawBackground, write } from "../../parts/board/shapes";
import { paintOf, SHADES } from "./colours";
import { drawIcon, drawMarks, drawPiece } from "./marks";

/** In a smaller cell, a number or an icon could not be read. */
const MIN_DETAILED_CELL = 13;

/** A solution may leave a value above its style's range, so this takes the last style that starts at or below it. */
export const styleOf = (styles: CellStyle[], value: number): CellStyle | undefined =>
  styles.filter(({ values }) => values[0] <= value).toSorted((a, b) => b.values[0] - a.values[0])[0];

const largestValues = new WeakMap<object, number>();

/** Returns the largest of some numbers, but at least 1. A scale is darkest there. */
function largest(numbers: Int16Array | Uint32Array): number {
  let found = largestValues.get(numbers);
  if (found === undefined) {
    found = 1;
    for (let index = 0; index < numbers.length; index++) found = Math.max(found, numbers[index] as number);
    largestValues.set(numbers, found);
  }
  return found;
}

/** A value at least this large is drawn as this one is, which bounds the table of tiles. */
const MAX_TABLED_VALUE = 2047;

export function lookOf(look: DeclaredLook): Look {
  /** A tile's number is the index of its style here, times SHADES, plus its shade counted from 0. */
  const styles = [...look.cells, ...look.layers.flatMap((layer) => layer.cells)];
  const least = Math.min(...look.cells.map(({ values }) => values[0]));
  /** For each of the board's values from `least` on, the first tile of its style among these, or -1 if it has none. */
  const firstTiles = (among: CellStyle[], isExact: boolean): Int8Array =>
    Int8Array.from({ length: MAX_TABLED_VALUE - least + 1 }, (_, index) => {
      const style = styleOf(among, least + index);
      return style && (!isExact || least + index <= style.values[1]) ? styles.indexOf(style) * SHADES : -1;
    });
  let tables: Int8Array[] | undefined;

  const valuesOf = ({ view, replay, time }: Picture): Int16Array | Int32Array =>
    replay ? valuesAt(view, replay, Math.floor(time), look.layers.length) : view.cells;

  function tiles(picture: Picture, { first, rows, columns, stride }: CellWindow, layer?: number): Int8Array {
    tables ??= [firstTiles(look.cells, false), ...look.layers.map(({ cells }) => firstTiles(cells, true))];
    const [values, area, mostOnBoard] = [valuesOf(picture), picture.view.cells.length, largest(picture.view.cells)];
    // The square root gives small amounts shades of their own.
    const shadeOf = (value: number): number => Math.floor((SHADES - 1) * Math.sqrt(Math.min(value / mostOnBoard, 1)));
    const onBoard = (tables[0] as Int8Array).map((tile, index) => tile + shadeOf(Math.max(least + index, 0)));
    const [inLayer, start] = layer === undefined ? [undefined, 0] : [tables[layer + 1], (layer + 1) * area];
    const perShade = picture.replay && inLayer ? (SHADES - 1) / largest(picture.replay.counts) : 0;
    const result = new Int8Array(rows * columns);
    for (let row = 0, out = 0; row < rows; row++) {
      let index = cellIndex({ row: first.row + row * stride, column: first.column }, picture.view.size);
      for (let column = 0; column < columns; column++, index += stride) {
        const entry = Math.min(values[index] as number, MAX_TABLED_VALUE) - least;
        const value = perShade > 0 ? (values[start + index] as number) : 0;
        const tile = value > 0 ? ((inLayer as Int8Array)[entry] as number) : -1;
        result[out++] = tile < 0 ? (onBoard[entry] as number) : tile + Math.min(value * perShade, SHADES - 1);
      }
    }
    return result;
  }

  function drawNumbers(target: DrawTarget, picture: Picture): void {
    const [{ context, camera, colours, layer }, values, area] = [target, valuesOf(picture), picture.view.cells.length];
    const [first, last] = visibleCells(camera);
    const scales = look.cells.filter(({ isScale }) => isScale);
    for (let row = first.row; row <= last.row; row++) {
      for (let column = first.column; column <= last.column; column++) {
        const index = cellIndex({ row, column }, camera.size);
        const onBoard = values[index] ?? 0;
        const isShown = scales.some((style) => onBoard >= style.values[0]);
        const inLayer = layer === undefined ? 0 : values[(layer + 1) * area + index];
        const text = String(inLayer || (isShown ? onBoard : ""));
        const size = camera.cell * Math.min(0.42, 1.3 / text.length);
        if (text && size >= 6) write(context, text, cellCentre(target, { row, column }), size, colours.text);
      }
    }
  }

  return {
    layers: look.layers.length > 0 ? look.layers.map(({ name }) => name) : undefined,
    drawTile(context, tile, side, colours) {
      const style = styles[Math.floor(tile / SHADES)] as CellStyle;
      const { fill, ink } = paintOf(style, colours, (tile % SHADES) + 1);
      drawBackground(context, side, colours, fill);
      if (side >= MIN_DETAILED_CELL) drawIcon(context, style.icon, [side / 2, side / 2], side * 0.8, ink);
    },
    tiles,
    isWindowed: true,
    tilesKey: ({ time }) => Math.floor(time),
    drawOnTiles(target, picture) {
      if (target.camera.cell >= MIN_DETAILED_CELL) drawNumbers(target, picture);
      // An unfinished board has no replay, but its piece must still be seen.
      const { piece } = picture.view;
      if (look.piece && piece && !picture.replay)
        drawPiece(target, look.piece, cellCentre(target, piece.at), piece.direction);
    },
    drawMotion: (target, replay, { time }) => drawMarks(target, look, replay, time),
  };
}
