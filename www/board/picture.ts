// What there is to draw, and what a game must supply to have it drawn.
import type { ScoreMap } from "../engine/score-map";
import type { CaseView, Point, Replay } from "../generated/core";
import type { Camera } from "./camera";
import type { Colours } from "./colours";

export interface Mark {
  at: Point;
  kind: "cursor" | "lit" | "error";
}

export interface Picture {
  view: CaseView;
  scoreMap?: ScoreMap;
  replay?: Replay;
  /** A step of the replay, with a fraction between steps. */
  time: number;
  /** Whether to sketch the way still to come. */
  showsRoute?: boolean;
  hidesTrail?: boolean;
  /** Eaten apples stay, as one mistaken program has it. */
  keepsApples?: boolean;
  marks?: Mark[];
  /** Draws more over the board, each frame. */
  overlay?: (brush: Brush) => void;
}

export interface Brush {
  context: CanvasRenderingContext2D;
  camera: Camera;
  colours: Colours;
}

/** Cells are drawn from tiles: each look that a cell can have is a small number, drawn once and copied. */
export interface GameView {
  /** Draws one look into the square from (0, 0) to (side, side). */
  drawTile(context: CanvasRenderingContext2D, look: number, side: number, colours: Colours): void;
  /** The look of every cell, row by row. */
  looks(picture: Picture): Uint8Array;
  /** Anything besides view and score map that `looks` depends on. */
  looksKey(picture: Picture): unknown;
  /** Draws what lies over the tiles and does not move. */
  drawStill(brush: Brush, picture: Picture): void;
  drawMotion(brush: Brush, replay: Replay, picture: Picture): void;
}
