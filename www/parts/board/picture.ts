// What there is to draw, and what a game must supply to have it drawn.

import type { CaseView, Point, ProgramPath, PuzzleTerms, Replay, ScoreMap } from "../../engine/types";
import type { Camera } from "./camera";
import type { Colours } from "./colours";

/** A cell, or all from one to another. */
export interface Span {
  at: Point;
  to?: Point;
}

export interface Mark extends Span {
  kind: "cursor" | "lit" | "error";
}

export interface Picture {
  look: Look;
  view: CaseView;
  scoreMap?: ScoreMap;
  replay?: Replay;
  /** A step of the replay, with a fraction between steps. */
  time: number;
  /** While stepping by line: the marks of the step's lines that have yet to run. */
  pending?: string[];
  /** Whether to sketch the way still to come. */
  showsRoute?: boolean;
  /** With these, the replay is a real program's path, and they are what its array holds. */
  values?: ProgramPath["values"];
  marks?: Mark[];
  locks?: PuzzleTerms["locked"];
}

export interface DrawTarget {
  context: CanvasRenderingContext2D;
  camera: Camera;
  colours: Colours;
}

/** How a game looks. Cells are drawn from tiles: each has a small number, and is drawn once and copied. */
export interface Look {
  /** Draws one tile into the square from (0, 0) to (side, side). */
  drawTile(context: CanvasRenderingContext2D, tile: number, side: number, colours: Colours): void;
  /** The tile of every cell, row by row. */
  tiles(picture: Picture): Int8Array;
  /** Anything besides the view that `tiles` depends on. */
  tilesKey?(picture: Picture): unknown;
  /** The time of the replay that looks like a step whose `pending` lines have not run. */
  timeAt?(step: number, pending: string[]): number;
  routeColour(colours: Colours): string;
  drawMotion(target: DrawTarget, replay: Replay, picture: Picture): void;
}
