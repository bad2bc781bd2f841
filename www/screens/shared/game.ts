// What a game gives the page. The screens are handed one of these for each game, and know none by name.

import type { FunctionComponent } from "preact";
import type { Cause, GameId, InputError, Puzzle, Question, SolverMethod } from "../../engine/types";
import type { Look, Picture } from "../../parts/board/picture";
import type { Tool } from "../../parts/board/tools";
import type { ViewState } from "../../parts/board/view-state";
import type { DataProps } from "../../parts/code/data";
import type { Listings } from "../../parts/code/listings";
import type { GameResults } from "../../work/game-results";
import type { DocumentStore } from "../../work/store";
import type { Example, ReadyLesson, Starter, Statement } from "./content";

/** What a game's own panels work with. */
export interface PanelProps {
  store: DocumentStore;
  results: GameResults;
  viewState: ViewState;
}

export interface SearchProps extends PanelProps {
  /** Runs this method as soon as it is given. */
  runs?: SolverMethod;
  /** Shows something in place of parts of the board's picture, or stops that. */
  onPreview: (parts?: Partial<Picture>) => void;
}

export interface Words {
  /** What the problem asks, its rules in a sentence, and its name at the judge. */
  headline: string;
  gist: string;
  judge: string;
  /** The words behind the answer, and those before a frame's count. */
  answer(isOne: boolean, cause?: Cause): string;
  count: string;
  /** The name of the game's `Schedule`. */
  schedule?: string;
  /** "Step 3", and "score 3". */
  step(step: number): string;
  amount(count: number): string;
  /** For screen readers: a cell that is not empty. */
  cell(value: number): string;
  questions: Record<Question, [name: string, wording: string]>;
  /** Where to put the line that prints a program's log. */
  logging: string;
  /** The game's own tools, for the list of keys. */
  tools: [keys: string[], names: string];
}

export interface Game {
  look: Look;
  words: Words;
  /** Better words for a problem that is normal in the middle of an edit. */
  describeError?(kind: InputError): string | undefined;

  /** The palette. The first is in hand at the start. */
  tools: Tool[];
  /** The fewer tools that a puzzle needs. */
  toolsFor?(puzzle: Puzzle): Tool[] | undefined;

  /** A tab for the part of a case that is not on the board. */
  Schedule?: FunctionComponent<PanelProps>;
  /** The listings' data structures at a step. */
  Data?: FunctionComponent<DataProps>;
  /** The solvers at work. */
  Search?: FunctionComponent<SearchProps>;

  listings: Listings;
  /** At least one. The first opens when the game is chosen. */
  examples: Example[];
  statement(): Promise<Statement>;
  lesson(): Promise<ReadyLesson>;
  starters(): Promise<Starter[]>;
}

export type Games = Record<GameId, Game>;
