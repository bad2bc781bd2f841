// Draws one layer of a program's array: a colour for each shade that the core gives a cell, and the values on top.

import { visibleCells } from "../../parts/board/camera";
import type { Colours } from "../../parts/board/colours";
import type { DrawTarget, Look, Mark, Picture } from "../../parts/board/picture";
import { GROUP_COLOURS, mix, SHADES, textColourOn } from "../../parts/board/shades";
import { cellCentre, drawBackground, write } from "../../parts/board/shapes";
import { wasm } from "../wasm";
import type { Place, RecordingViewer } from "./viewer";

/** The shades of crate/checker/src/recording/shades.rs. */
const [NO_CELL, BLANK, WALL, FIRST_OF_SCALE] = [0, 1, 2, 3];
const SCALE_COLOUR = { light: "#0b8571", dark: "#1c9c85" };
const MIN_FONT_SIZE = 6;
/** A longer value would be too small to read in its cell. Its history has all of it. */
const MAX_VALUE_LENGTH = 7;

function fillOf(shade: number, colours: Colours): string {
  if (shade <= WALL) return [colours.line, colours.cell, colours.block][shade] as string;
  const step = shade - FIRST_OF_SCALE;
  if (step >= SHADES) return GROUP_COLOURS[step - SHADES] as string;
  return mix(colours.cell, SCALE_COLOUR[colours.isDark ? "dark" : "light"], 0.15 + (0.7 * step) / (SHADES - 1));
}

function shortened(value: string): string {
  if (/^(true|false)$/i.test(value)) return value.charAt(0).toUpperCase();
  if (value.length <= MAX_VALUE_LENGTH) return value;
  const number = Number(value);
  if (!Number.isFinite(number)) return `${value.slice(0, MAX_VALUE_LENGTH - 1)}…`;
  return Math.abs(number) >= 1e6 ? number.toExponential(1).replace("+", "") : number.toPrecision(4);
}

export function lookOf({ replay }: RecordingViewer, layer: number): Look {
  const drawValues = (target: DrawTarget, { view, time }: Picture): void => {
    const { context, camera, colours } = target;
    if (camera.cell < 2 * MIN_FONT_SIZE) return;
    const [first, last] = visibleCells(camera);
    for (let row = first.row; row <= last.row; row++)
      wasm.valuesOf(replay, time, layer, row - 1, first.column - 1, last.column).forEach((value, index) => {
        const [column, text] = [first.column + index, shortened(value)];
        const shade = view.cells[(row - 1) * view.size.columns + column - 1] ?? NO_CELL;
        const size = Math.min(camera.cell * Math.min(0.5, 1.3 / text.length), 34);
        const ink = shade === BLANK ? colours.label : textColourOn(fillOf(shade, colours));
        if (size >= MIN_FONT_SIZE)
          write(context, text, cellCentre(target, { row, column }), size, ink, shade === BLANK ? 400 : 600);
      });
  };
  return {
    drawTile: (context, shade, side, colours) => drawBackground(context, side, colours, fillOf(shade, colours)),
    tiles: ({ view }) => view.cells,
    drawOnTiles: drawValues,
  };
}

export function pictureOf(viewer: RecordingViewer, look: Look, layer: number): Picture {
  const [{ changed, read, queue }, time, selected] = [viewer.frame.value, viewer.position.value, viewer.selected.value];
  const marks = (kind: Mark["kind"], places: Place[] = []): Mark[] =>
    places
      .filter((place) => place[0] === layer)
      .map(([, row, column]) => ({ kind, at: { row: row + 1, column: column + 1 } }));
  return {
    look,
    view: { size: viewer.array.value, cells: wasm.shadesOf(viewer.replay, time, layer) },
    time,
    firstIndex: 0,
    marks: [
      ...marks("cursor", selected && [selected]),
      ...(viewer.isAtDifference.value ? marks("error", viewer.difference?.places) : marks("written", changed)),
      ...marks("read", read),
      ...marks("queued", queue?.[1]),
    ],
  };
}
