// Fills the cells in view by copying pixels. The cost follows the canvas's area, not the number of
// cells, so a 1000×1000 board is drawn as fast as a small one.

import { SMALLEST_TILE, visibleCells } from "./camera";
import type { Brush, Look } from "./picture";

/** The side at which a tile is drawn to find its mean colour, for cells too small to have a shape. */
const SAMPLE = 4;
/** The lowest number that a tile can have. */
const LOWEST = -128;

/** Whether what something was drawn from has changed. */
export const differ = (a: unknown[], b: unknown[]): boolean => a.some((part, index) => part !== b[index]);

export function newContext(width: number, height: number, willReadFrequently = false): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently }) as CanvasRenderingContext2D;
}

export class Tiles {
  #key: unknown[] = [];
  #tiles: Uint32Array[] = [];
  #image = new ImageData(1, 1);
  #scratch = newContext(1, 1);

  draw(brush: Brush, look: Look, numbers: Int8Array): void {
    const { context, camera, colours } = brush;
    const pixels = camera.cell * camera.ratio;
    const side = pixels >= SMALLEST_TILE ? Math.round(pixels) : 1;
    const key = [look, colours, side, camera.ratio];
    if (differ(key, this.#key)) [this.#key, this.#tiles] = [key, []];

    const [first, last] = visibleCells(camera);
    const [columns, rows] = [last.column - first.column + 1, last.row - first.row + 1];
    const [width, height] = [columns * side, rows * side];
    if (this.#image.width !== width || this.#image.height !== height) this.#image = new ImageData(width, height);
    const out = new Uint32Array(this.#image.data.buffer);
    const [tiles, dots] = [this.#tiles, new Uint32Array(256)];
    for (let row = 0; row < rows; row++) {
      const start = (first.row - 1 + row) * camera.size + first.column - 1;
      for (let column = 0; column < columns; column++) {
        const number = (numbers[start + column] ?? 0) - LOWEST;
        // No colour is 0, since tiles are opaque.
        const dot = dots[number];
        if (dot) {
          out[row * width + column] = dot;
          continue;
        }
        const tile = tiles[number] ?? this.#make(brush, look, number, side);
        if (side === 1) dots[number] = tile[0] ?? 0;
        for (let y = 0, from = 0, to = (row * width + column) * side; y < side; y++, to += width) {
          for (let x = 0; x < side; x++) out[to + x] = tile[from++] ?? 0;
        }
      }
    }

    const [x, y] = [camera.left + (first.column - 1) * camera.cell, camera.top + (first.row - 1) * camera.cell];
    if (side > 1) {
      context.putImageData(this.#image, Math.round(x * camera.ratio), Math.round(y * camera.ratio));
      return;
    }
    const { canvas } = this.#scratch;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.#scratch.putImageData(this.#image, 0, 0);
    context.imageSmoothingEnabled = pixels < 2;
    context.drawImage(this.#scratch.canvas, x, y, columns * camera.cell, rows * camera.cell);
  }

  #make({ camera, colours }: Brush, look: Look, number: number, side: number): Uint32Array {
    const [drawn, ratio] = side > 1 ? [side, camera.ratio] : [SAMPLE, 1];
    const context = newContext(drawn, drawn, true);
    context.scale(ratio, ratio);
    look.drawTile(context, number + LOWEST, drawn / ratio, colours);
    let { data } = context.getImageData(0, 0, drawn, drawn);
    const mean = (channel: number): number =>
      data.reduce((sum, value, index) => (index % 4 === channel ? sum + value : sum), 0) / SAMPLE ** 2;
    if (side === 1) data = Uint8ClampedArray.from([0, 1, 2, 3].map(mean));
    this.#tiles[number] = new Uint32Array(data.buffer);
    return this.#tiles[number];
  }
}
