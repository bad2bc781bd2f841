// Works out where the board is drawn on its canvas. All lengths are in CSS pixels.
import type { Point } from "../../engine/types";

export interface Viewport {
  width: number;
  height: number;
  /** The number of device pixels per CSS pixel. */
  ratio: number;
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
  size: number;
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

export function cameraFor(viewport: Viewport, size: number, focus: Focus, hasNumbers = true): Camera {
  const { width, height, ratio } = viewport;
  const wall = clamp(Math.round(Math.min(width, height) / 70), 3, 10);
  const gutter = hasNumbers ? 12 + 5 * Math.max(String(size).length, 2) : 0;
  const margin = wall + (hasNumbers ? 4 : 0);
  const fitted = clamp((Math.min(width, height) - gutter - 2 * margin) / size, 0.01, MAX_CELL_PIXELS);
  const pixels = Math.min(fitted * focus.zoom, MAX_CELL_PIXELS) * ratio;
  const cell = (pixels >= MIN_TILE_PIXELS ? Math.floor(pixels) : pixels) / ratio;
  const place = (space: number, spot: number): number => {
    const [centred, latest, earliest] = [
      (space + gutter) / 2 - spot * size * cell,
      gutter + margin,
      space - margin - size * cell,
    ];
    return (
      Math.round((earliest >= latest ? (latest + earliest) / 2 : clamp(centred, earliest, latest)) * ratio) / ratio
    );
  };
  return { ...viewport, size, cell, wall, gutter, left: place(width, focus.x), top: place(height, focus.y) };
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
  const [before, after] = [
    camera.size * camera.cell,
    camera.size * cameraFor(camera, camera.size, { ...focus, zoom }).cell,
  ];
  const spot = (space: number, start: number, fixed: number, by: number): number =>
    (fixed - start) / before + ((space + camera.gutter) / 2 - fixed - by) / after;
  return {
    zoom,
    x: spot(camera.width, camera.left, about[0], shift[0]),
    y: spot(camera.height, camera.top, about[1], shift[1]),
  };
}

export const centreX = (camera: Camera, column: number): number => camera.left + (column - 0.5) * camera.cell;
export const centreY = (camera: Camera, row: number): number => camera.top + (row - 0.5) * camera.cell;

/** Returns the cell at a point on the canvas. Points outside the board map to the ring of wall cells around it. */
export function cellAt(camera: Camera, x: number, y: number): Point {
  const along = (distance: number): number => clamp(Math.floor(distance / camera.cell) + 1, 0, camera.size + 1);
  return { row: along(y - camera.top), column: along(x - camera.left) };
}

/** Returns the top left and bottom right cells that are in view. */
export function visibleCells(camera: Camera): [Point, Point] {
  const inside = ({ row, column }: Point): Point => ({
    row: clamp(row, 1, camera.size),
    column: clamp(column, 1, camera.size),
  });
  return [inside(cellAt(camera, 0, 0)), inside(cellAt(camera, camera.width, camera.height))];
}
