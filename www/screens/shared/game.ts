// The interface that each game implements for the page. Screens use only this, and never refer to a game by name.

import type { FunctionComponent } from "preact";
import type { Cause, GameId, HeaderNumber, InputError, Puzzle, Question, SolverMethod } from "../../engine/types";
import type { LegendEntry } from "../../parts/board/legend";
import type { Look, Picture } from "../../parts/board/picture";
import type { Tool } from "../../parts/board/tools";
import type { ViewState } from "../../parts/board/view-state";
import type { DataProps } from "../../parts/code/data";
import type { Listings } from "../../parts/code/listings";
import type { GameResults } from "../../work/game-results";
import type { DocumentStore } from "../../work/store";
import type { BuiltInLesson, Example, Starter, Statement } from "./content";

/** The props passed to a game's own panels. */
export interface PanelProps {
  store: DocumentStore;
  results: GameResults;
  viewState: ViewState;
}

export interface SearchProps extends PanelProps {
  /** When this is set, the search starts running with that method. */
  runs?: SolverMethod;
  /** Overrides parts of the board's picture. Call it with no argument to remove the override. */
  onPreview: (parts?: Partial<Picture>) => void;
}

export interface Words {
  /** The question that the problem asks, a short summary of its rules, and its name on the judge's site. */
  headline: string;
  gist: string;
  judge: string;
  /** The method that the problem teaches. */
  topic: string;
  /** `answer` gives the words after the answer, and `count` is the label before the running count. */
  answer(answer: number | string, cause?: Cause): string;
  count: string;
  /** The titles of the game's `Schedule` and `Data` tabs. */
  schedule?: string;
  data?: string;
  /** The player's choice for going from round to round. */
  rounds?: string;
  /** These format a step number and a count, such as "Step 3" and "score 3". */
  step(step: number): string;
  amount?(count: number): string;
  /** Describes a mistaken game that ends before its first move. */
  skipped?: string;
  /** Names the content of a non-empty cell, for screen readers. */
  cell(value: number): string;
  questions: Partial<Record<Question, [name: string, wording: string]>>;
  /** The question that "Predict" starts with. */
  firstQuestion: Question;
  /** Tells the user where in their program to add the logging line. Without it, the game's programs are not followed. */
  logging?: string;
  /** The shortcut keys and names of the game's own tools, for the help dialog. */
  tools: [keys: string[], names: string];
}

export interface Game {
  look: Look;
  words: Words;
  /** Returns a friendlier message for an error that is normal in the middle of an edit. */
  describeError?(kind: InputError): string | undefined;

  /** The tools in the palette. The first is the default. */
  tools: Tool[];
  /** Returns the subset of tools that a puzzle needs, or undefined for all of them. */
  toolsFor?(puzzle: Puzzle): Tool[] | undefined;

  /** A tab for timed events, which are part of a case but are not visible on the board. */
  Schedule?: FunctionComponent<PanelProps>;
  /** A tab that shows the solution's data structures at the current step. */
  Data?: FunctionComponent<DataProps>;
  /** A tab that animates the solvers. */
  Search?: FunctionComponent<SearchProps>;

  /** The user chooses where the piece starts, so the board has a score map and the launches of a cell beside it. */
  choosesLaunch?: boolean;
  /** The numbers above the board in the input, which the toolbar edits. Without them, the board is a square. */
  header?: HeaderNumber[];
  /** The value of an empty cell, if that is not 0. */
  blank?: number;
  /** What the colours and marks on the board mean. */
  legend: LegendEntry[];
  listings: Listings;
  /** The index that the listings give the board's first row, if they have the variables r and c. */
  firstIndex?: number;
  /** There must be at least one example. The first opens when the game is chosen. */
  examples: Example[];
  statement(): Promise<Statement>;
  lesson?(): Promise<BuiltInLesson>;
  starters(): Promise<Starter[]>;
}

export type Games = Record<GameId, Game>;

/** Loads a game's built-in lesson. A game without one has a lesson of no scenes. */
export const lessonOfGame = async (game: Game): Promise<BuiltInLesson> =>
  (await game.lesson?.()) ?? { about: { en: "", ko: "" }, order: [], scenes: [] };
