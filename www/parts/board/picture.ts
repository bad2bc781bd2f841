// Describes what to draw on a board, and what a game must provide to draw it.

import type { CaseView, Phrase, Point, ProgramPath, PuzzleTerms, Replay, ScoreMap } from "../../engine/types";
import type { Camera, CellWindow } from "./camera";
import type { Colours } from "./colours";

/** A single cell, or the rectangle of cells from `at` to `to`. */
export interface Span {
  at: Point;
  to?: Point;
}

export interface Mark extends Span {
  kind: "cursor" | "lit" | "error" | "changed" | "written" | "read" | "queued";
}

/** The part of a case that every look draws. A program’s array has no more than this. */
export type BoardView = Pick<CaseView, "size" | "cells"> & Partial<Pick<CaseView, "piece">>;

export interface Picture {
  look: Look;
  view: BoardView;
  scoreMap?: ScoreMap;
  replay?: Replay;
  /** The position in the replay, in steps. It is fractional during the animation between two steps. */
  time: number;
  /** When stepping line by line, the `@mark` names of the listing lines that have not yet run in this step. */
  pending?: string[];
  /** Whether to draw the whole route faintly, including the part not yet played. */
  showsRoute?: boolean;
  /** The values in the array of the user's program. If they are set, the replay is that program's recorded path. */
  values?: ProgramPath["values"];
  /** The number of the first row and column, if it is not the one that the user has chosen. */
  firstIndex?: number;
  marks?: Mark[];
  locks?: PuzzleTerms["locked"];
}

export interface DrawTarget {
  context: CanvasRenderingContext2D;
  camera: Camera;
  colours: Colours;
  /** Which of the look's layers is being drawn. Without one it is the board alone, with the arrows of all layers. */
  layer?: number;
}

export type TileNumbers = Int8Array | Int16Array;

/** How a game is drawn. Each kind of cell is a tile with a small number. A tile is drawn once and then copied. */
export interface Look {
  /** Draws one tile into the square from (0, 0) to (side, side). */
  drawTile(context: CanvasRenderingContext2D, tile: number, side: number, colours: Colours): void;
  /** Returns the tile number of every cell, row by row, or only of those in `window` if the look `isWindowed`. */
  tiles(picture: Picture, window: CellWindow, layer?: number): TileNumbers;
  /** This suits a look in which any cell may change in a step, so that no tile can be kept from the last one. */
  isWindowed?: boolean;
  /** Draws what changes only when the tiles do, such as the numbers in the cells. */
  drawOnTiles?(target: DrawTarget, picture: Picture): void;
  /** The names of the layers, which are drawn side by side. */
  layers?: Phrase[];
  /** Returns whatever `tiles` depends on besides the view, so that its result can be cached. */
  tilesKey?(picture: Picture): unknown;
  /** Returns the replay time to draw for a step whose `pending` lines have not run yet. */
  timeAt?(step: number, pending: string[]): number;
  /** A look with this colour shows the piece's whole route faintly. */
  routeColour?(colours: Colours): string;
  drawMotion?(target: DrawTarget, replay: Replay, picture: Picture): void;
}
