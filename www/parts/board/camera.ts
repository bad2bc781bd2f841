// Works out where the board is drawn on its canvas. All lengths are in CSS pixels.
import { longerSide } from "../../engine/grid";
import type { Point, Size } from "../../engine/types";

export interface Viewport {
  width: number;
  height: number;
  /** The number of device pixels per CSS pixel. */
  ratio: number;
  /** If the canvas shows several layers, this viewport is that of one pane. Each next pane is this far along. */
  paneStepX?: number;
  paneStepY?: number;
}

/**
 * The user's zoom and pan. A zoom of 1 fits the whole board. `x` and `y` are the point at the centre of the view, as
 * fractions of the board's size.
 */
export interface Focus {
  zoom: number;
  x: number;
  y: number;
}

export interface Camera extends Viewport {
  size: Size;
  cell: number;
  /** The top left corner of cell (1, 1). */
  left: number;
  top: number;
  wall: number;
  /** The space reserved for row and column numbers. */
  gutter: number;
}

export const FITTED: Focus = { zoom: 1, x: 0.5, y: 0.5 };
/** Cells stop growing at this size, so that a tiny or zoomed board does not become a few huge squares. */
const MAX_CELL_PIXELS = 150;
/** Cells of at least this many device pixels are rounded down to whole pixels, which keeps their edges sharp. */
export const MIN_TILE_PIXELS = 3;

export const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(value, max));

/** The height of a layer's name above its pane. */
export const PANE_HEADING = 22;

/** Divides a canvas into panes for several layers: side by side, or one above the other if that gives larger cells. */
export function paneOf(whole: Viewport, { rows, columns }: Size, count: number): Viewport {
  if (count < 2) return whole;
  const snap = (length: number): number => Math.floor(length * whole.ratio) / whole.ratio;
  const [width, height] = [snap(whole.width / count), snap(whole.height / count)];
  const beside = { ...whole, width, height: whole.height - PANE_HEADING, paneStepX: width, paneStepY: 0 };
  const stacked = { ...whole, height: height - PANE_HEADING, paneStepX: 0, paneStepY: height };
  const cellOf = (pane: Viewport): number => Math.min(pane.width / columns, pane.height / rows);
  return cellOf(stacked) > cellOf(beside) ? stacked : beside;
}

/** Converts a point on the canvas to the same point within whichever pane it is in. */
export const inPane = ({ paneStepX, paneStepY }: Viewport, [x, y]: [number, number]): [number, number] =>
  paneStepX === undefined ? [x, y] : [paneStepX ? x % paneStepX : x, (paneStepY ? y % paneStepY : y) - PANE_HEADING];

export function cameraFor(viewport: Viewport, size: Size, focus: Focus, hasNumbers = true): Camera {
  const { width, height, ratio } = viewport;
  const wall = clamp(Math.round(Math.min(width, height) / 70), 3, 10);
  const gutter = hasNumbers ? 12 + 5 * Math.max(String(longerSide(size)).length, 2) : 0;
  const margin = wall + (hasNumbers ? 4 : 0);
  const fitting = (space: number, cells: number): number => (space - gutter - 2 * margin) / cells;
  const fitted = clamp(Math.min(fitting(width, size.columns), fitting(height, size.rows)), 0.01, MAX_CELL_PIXELS);
  const pixels = Math.min(fitted * focus.zoom, MAX_CELL_PIXELS) * ratio;
  const cell = (pixels >= MIN_TILE_PIXELS ? Math.floor(pixels) : pixels) / ratio;
  const place = (space: number, cells: number, spot: number): number => {
    const [centred, latest, earliest] = [
      (space + gutter) / 2 - spot * cells * cell,
      gutter + margin,
      space - margin - cells * cell,
    ];
    return (
      Math.round((earliest >= latest ? (latest + earliest) / 2 : clamp(centred, earliest, latest)) * ratio) / ratio
    );
  };
  const [left, top] = [place(width, size.columns, focus.x), place(height, size.rows, focus.y)];
  return { ...viewport, size, cell, wall, gutter, left, top };
}

/** Returns the focus after zooming by `factor` around a point on the canvas and then panning by `shift`. */
export function refocus(
  camera: Camera,
  focus: Focus,
  factor: number,
  about: [number, number],
  shift: [number, number],
): Focus {
  const fitted = cameraFor(camera, camera.size, FITTED).cell;
  const zoom = clamp(focus.zoom * factor, 1, Math.max(MAX_CELL_PIXELS / fitted, 1));
  const [before, after] = [camera.cell, cameraFor(camera, camera.size, { ...focus, zoom }).cell];
  const spot = (space: number, cells: number, start: number, fixed: number, by: number): number =>
    ((fixed - start) / before + ((space + camera.gutter) / 2 - fixed - by) / after) / cells;
  return {
    zoom,
    x: spot(camera.width, camera.size.columns, camera.left, about[0], shift[0]),
    y: spot(camera.height, camera.size.rows, camera.top, about[1], shift[1]),
  };
}

export const centreX = (camera: Camera, column: number): number => camera.left + (column - 0.5) * camera.cell;
export const centreY = (camera: Camera, row: number): number => camera.top + (row - 0.5) * camera.cell;

/** Returns the cell at a point on the canvas. Points outside the board map to the ring of wall cells around it. */
export function cellAt(camera: Camera, x: number, y: number): Point {
  const along = (distance: number, cells: number): number =>
    clamp(Math.floor(distance / camera.cell) + 1, 0, cells + 1);
  return { row: along(y - camera.top, camera.size.rows), column: along(x - camera.left, camera.size.columns) };
}

/** Returns the top left and bottom right cells that are in view. */
export function visibleCells(camera: Camera): [Point, Point] {
  const inside = ({ row, column }: Point): Point => ({
    row: clamp(row, 1, camera.size.rows),
    column: clamp(column, 1, camera.size.columns),
  });
  return [inside(cellAt(camera, 0, 0)), inside(cellAt(camera, camera.width, camera.height))];
}

/** The cells that are drawn: `rows` by `columns` of them from `first` on, taking every `stride`-th row and column. */
export interface CellWindow extends Size {
  first: Point;
  stride: number;
}

/** With `maySkip`, cells that are smaller than a pixel are sampled, so that the work depends on the canvas alone. */
export function cellWindow(camera: Camera, maySkip = false): CellWindow {
  const [first, last] = visibleCells(camera);
  const stride = maySkip ? Math.max(Math.round(1 / (camera.cell * camera.ratio)), 1) : 1;
  const count = (from: number, to: number): number => Math.ceil((to - from + 1) / stride);
  return { first, stride, rows: count(first.row, last.row), columns: count(first.column, last.column) };
}
