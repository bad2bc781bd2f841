// Works out which tile each cell of a declared look is drawn with. A tile is one shade of one style.

import { valuesAt } from "../../engine/frames";
import { cellIndex } from "../../engine/grid";
import type { CellStyle, Look, Replay } from "../../engine/types";
import type { CellWindow } from "../../parts/board/camera";
import type { Picture } from "../../parts/board/picture";
import { SHADES } from "../../parts/board/shades";

/** A value at least this large is drawn as this one is, which bounds the table of tiles. */
const MAX_TABLED_VALUE = 4096;
const NO_TILE = -1;

/** A solution may leave a value above its style's range, so this takes the last style that starts at or below it. */
export const styleOf = (styles: CellStyle[], value: number): CellStyle | undefined =>
  styles.filter(({ values }) => values[0] <= value).toSorted((a, b) => b.values[0] - a.values[0])[0];

const largestValues = new WeakMap<object, number>();

/** Returns the largest value that a replay writes into an empty cell of a layer, but at least 1. */
function largestInLayers({ changes: { items } }: Replay, area: number): number {
  let found = largestValues.get(items);
  if (found === undefined) {
    found = 1;
    for (let at = 0; at < items.length; at += 2)
      if ((items[at] as number) >= area) found = Math.max(found, items[at + 1] as number);
    largestValues.set(items, found);
  }
  return found;
}

function shadeOnBoard({ scale, values: [min, max] }: CellStyle, value: number, largest: number): number {
  if (scale === "powers-of-two") return Math.min(Math.log2(value) - 1, SHADES - 1);
  if (scale === "sizes") return (SHADES - 1) * Math.min((value - min) / (max - min), 1);
  // The square root gives small amounts shades of their own.
  return scale ? (SHADES - 1) * Math.sqrt(Math.min(value / largest, 1)) : 0;
}

export class CellTiles {
  /** A tile's number is the index of its style here, times SHADES, plus its shade. */
  readonly #styles: CellStyle[];
  readonly #least: number;
  /** For the board and then each layer: the first tile for each of the board's values from the least on. */
  #firstTiles?: Int16Array[];
  readonly #shaded = new WeakMap<Int16Array, Int16Array>();

  constructor(private readonly look: Look) {
    this.#styles = [...look.cells, ...look.layers.flatMap((layer) => layer.cells)];
    this.#least = Math.min(...look.cells.map(({ values }) => values[0]));
  }

  describe(tile: number): { style: CellStyle; shade: number; isInLayer: boolean } {
    const index = Math.floor(tile / SHADES);
    return {
      style: this.#styles[index] as CellStyle,
      shade: tile % SHADES,
      isInLayer: index >= this.look.cells.length,
    };
  }

  /** Returns the values of the board in this picture, followed by those of the layers if it has a replay. */
  valuesOf({ view, replay, time }: Picture): Int16Array | Int32Array {
    return replay ? valuesAt(view, replay, Math.floor(time), this.look.layers.length) : view.cells;
  }

  /** A picture that does not show the layers side by side shows the first. A layer that does not exist gives the board. */
  inWindow(picture: Picture, { first, rows, columns, stride }: CellWindow, layer = 0): Int16Array {
    const [{ view, replay }, least, values] = [picture, this.#least, this.valuesOf(picture)];
    const [area, shaded, [, ...inLayers]] = [view.cells.length, this.#shadedFor(view.cells), this.#tables()];
    const [inLayer, start] = [replay && inLayers[layer], (layer + 1) * area];
    const perShade = replay && inLayer ? (SHADES - 1) / largestInLayers(replay, area) : 0;
    const hasGroups = this.look.layers[layer]?.cells.some(({ scale }) => scale === "groups");
    const result = new Int16Array(rows * columns);
    for (let row = 0, out = 0; row < rows; row++) {
      let index = cellIndex({ row: first.row + row * stride, column: first.column }, view.size);
      for (let column = 0; column < columns; column++, index += stride) {
        const entry = Math.min(values[index] as number, MAX_TABLED_VALUE) - least;
        const value = inLayer ? (values[start + index] as number) : 0;
        const tile = value > 0 ? ((inLayer as Int16Array)[entry] as number) : NO_TILE;
        const shade = hasGroups ? (value - 1) % SHADES : Math.min(value * perShade, SHADES - 1);
        result[out++] = tile === NO_TILE ? (shaded[entry] as number) : tile + shade;
      }
    }
    return result;
  }

  /** Returns the tile for each of the board's values from the least on. A scale is darkest at the board's largest value. */
  #shadedFor(cells: Int16Array): Int16Array {
    let tiles = this.#shaded.get(cells);
    if (!tiles) {
      let most = 1;
      for (let index = 0; index < cells.length; index++) most = Math.max(most, cells[index] as number);
      const shade = (tile: number, index: number): number =>
        shadeOnBoard(this.describe(tile).style, this.#least + index, most);
      tiles = (this.#tables()[0] as Int16Array).map((tile, index) => tile + shade(tile, index));
      this.#shaded.set(cells, tiles);
    }
    return tiles;
  }

  #tables(): Int16Array[] {
    const tableOf = (among: CellStyle[], isLayer: boolean): Int16Array =>
      Int16Array.from({ length: MAX_TABLED_VALUE - this.#least + 1 }, (_, index) => {
        const [value, style] = [this.#least + index, styleOf(among, this.#least + index)];
        return style && (!isLayer || value <= style.values[1]) ? this.#styles.indexOf(style) * SHADES : NO_TILE;
      });
    this.#firstTiles ??= [
      tableOf(this.look.cells, false),
      ...this.look.layers.map(({ cells }) => tableOf(cells, true)),
    ];
    return this.#firstTiles;
  }
}
