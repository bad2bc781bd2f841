import type { GameId, Launch, Report, Run, Step } from "./generated/library.js";

export type {
  Cause,
  Direction,
  Frame,
  GameEvent,
  GameId,
  Launch,
  Point,
  ReadError,
  Report,
  Run,
  Solution,
  Step,
} from "./generated/library.js";

export interface Options {
  /** A name, or a number such as 14503. Only Pinball and Snake are detected if it is left out. */
  game?: GameId | number | `${number}`;
  /** Refuse anything that the judge would not give. */
  strict?: boolean;
}

/** The answer to every case of an input. Bad input throws an `Error` with the fields of a `ReadError`. */
export function solve(input: string, options?: Options): Report;

/** A game before its first move: of the case at `index` (0), and for Pinball of `launch` (the best). */
export function start(input: string, options?: Options & { index?: number; launch?: Launch }): Run;

/** Makes one step and returns its events and the state after it; `undefined` once the game is over. */
export function step(run: Run): Step | undefined;
