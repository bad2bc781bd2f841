// Draws the visible cells by copying pixels. The cost depends on the area of the canvas, not on the number of cells, so
// a 1000×1000 board is drawn as fast as a small one.

import { type CellWindow, cellWindow, MIN_TILE_PIXELS } from "./camera";
import type { DrawTarget, Look, TileNumbers } from "./picture";

/** Cells too small to show a shape get their tile's average colour, measured by drawing the tile at this size. */
const SAMPLE_SIDE = 4;
/** The lowest tile number, since tiles are in the range of an Int8Array. */
const LOWEST_TILE = -128;

/** Compares two cache keys item by item, and returns whether anything changed. */
export const differ = (a: unknown[], b: unknown[]): boolean => a.some((part, index) => part !== b[index]);

export function newContext(width: number, height: number, willReadFrequently = false): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently }) as CanvasRenderingContext2D;
}

/** Returns the smallest index range that contains every difference between the two arrays. */
function changedPart(now: TileNumbers, before: TileNumbers): [number, number] {
  let from = now === before ? now.length : 0;
  let to = now.length;
  while (from < to && now[from] === before[from]) from++;
  while (from < to && now[to - 1] === before[to - 1]) to--;
  return [from, to];
}

type TileOf = (number: number) => Int32Array;

/**
 * Copies one row of cells at one pixel each. `dots` caches the colours, and 0 means not cached, since tiles are opaque.
 */
function copyDots(cells: TileNumbers, out: Int32Array, dots: Int32Array, tileOf: TileOf): void {
  for (let column = 0, count = cells.length; column < count; column++) {
    const number = (cells[column] as number) - LOWEST_TILE;
    if (dots[number] === 0) dots[number] = tileOf(number)[0] as number;
    out[column] = dots[number] as number;
  }
}

/** Copies one row of cells, each as a square of pixels. */
function copyTiles(cells: TileNumbers, out: Int32Array, side: number, tileOf: TileOf): void {
  const width = cells.length * side;
  for (let column = 0; column < cells.length; column++) {
    const tile = tileOf((cells[column] as number) - LOWEST_TILE);
    for (let y = 0, from = 0, to = column * side; y < side; y++, to += width) {
      for (let x = 0; x < side; x++) out[to + x] = tile[from++] as number;
    }
  }
}

export class Tiles {
  #key: unknown[] = [];
  #tiles: Int32Array[] = [];
  #imageKey: unknown[] = [];
  #image = new ImageData(1, 1);
  /** The tile numbers that `#image` currently shows. */
  #numbers: TileNumbers = new Int8Array();
  /** When cells are tiny, this canvas has one pixel per cell and is scaled onto the board. */
  #dots = newContext(1, 1);

  draw(target: DrawTarget, look: Look, numbers: TileNumbers): void {
    const { context, camera, colours } = target;
    const pixels = camera.cell * camera.ratio;
    const side = pixels >= MIN_TILE_PIXELS ? Math.round(pixels) : 1;
    const key = [look, colours, side, camera.ratio];
    if (differ(key, this.#key)) [this.#key, this.#tiles] = [key, []];

    const window = cellWindow(camera, look.isWindowed);
    const { first, rows, columns, stride } = window;
    // These say where the window lies in `numbers`.
    const width = look.isWindowed ? columns : camera.size.columns;
    const [above, before] = look.isWindowed ? [0, 0] : [first.row - 1, first.column - 1];
    const imageKey = [numbers.length, width, this.#tiles, above, before, rows, columns];
    const isMoved = differ(imageKey, this.#imageKey);
    const [from, to] = isMoved ? [0, numbers.length] : changedPart(numbers, this.#numbers);
    const [top, bottom] = [
      Math.max(Math.floor(from / width) - above, 0),
      Math.min(Math.ceil(to / width) - above, rows),
    ];
    const rowAt = (row: number): TileNumbers => numbers.subarray((above + row) * width + before).subarray(0, columns);
    if (top < bottom) this.#fill(target, look, window, rowAt, side, [top, bottom]);
    [this.#imageKey, this.#numbers] = [imageKey, numbers];

    const [x, y] = [camera.left + (first.column - 1) * camera.cell, camera.top + (first.row - 1) * camera.cell];
    if (side > 1) {
      context.putImageData(this.#image, Math.round(x * camera.ratio), Math.round(y * camera.ratio));
      return;
    }
    context.imageSmoothingEnabled = pixels < 2;
    const across = Math.min(columns * stride, camera.size.columns - first.column + 1);
    const down = Math.min(rows * stride, camera.size.rows - first.row + 1);
    context.drawImage(this.#dots.canvas, x, y, across * camera.cell, down * camera.cell);
  }

  /** Redraws the visible rows from `top` up to, but not including, `bottom`. */
  #fill(
    target: DrawTarget,
    look: Look,
    { rows, columns }: CellWindow,
    rowAt: (row: number) => TileNumbers,
    side: number,
    [top, bottom]: [number, number],
  ): void {
    const [width, height] = [columns * side, rows * side];
    if (this.#image.width !== width || this.#image.height !== height) this.#image = new ImageData(width, height);
    const [out, dots] = [new Int32Array(this.#image.data.buffer), new Int32Array(256)];
    const tileOf = (number: number): Int32Array => this.#tiles[number] ?? this.#make(target, look, number, side);
    for (let row = top; row < bottom; row++) {
      const [cells, band] = [rowAt(row), out.subarray(row * side * width)];
      if (side > 1) copyTiles(cells, band, side, tileOf);
      else copyDots(cells, band, dots, tileOf);
    }
    if (side > 1) return;
    const { canvas } = this.#dots;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.#dots.putImageData(this.#image, 0, 0, 0, top, width, bottom - top);
  }

  #make({ camera, colours }: DrawTarget, look: Look, number: number, side: number): Int32Array {
    const [drawn, ratio] = side > 1 ? [side, camera.ratio] : [SAMPLE_SIDE, 1];
    const context = newContext(drawn, drawn, true);
    context.scale(ratio, ratio);
    look.drawTile(context, number + LOWEST_TILE, drawn / ratio, colours);
    let { data } = context.getImageData(0, 0, drawn, drawn);
    const mean = (channel: number): number =>
      data.reduce((sum, value, index) => (index % 4 === channel ? sum + value : sum), 0) / SAMPLE_SIDE ** 2;
    if (side === 1) data = Uint8ClampedArray.from([0, 1, 2, 3].map(mean));
    this.#tiles[number] = new Int32Array(data.buffer);
    return this.#tiles[number];
  }
}
