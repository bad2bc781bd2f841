// The shape of a game's content: its examples, its ready lesson and its starter puzzles.

import { core } from "../../engine/core";
import type { Caption, Doc, GameId, Launch, Phrase, Point, Question, SolverMethod } from "../../engine/types";
import type { Language } from "../../ui/language";
import { inScene } from "../../work/activity";

interface Layout {
  /** An input exactly as the judge would write it, with a slash for each line break. */
  text: string;
  launch?: Launch;
}

/** A board that shows one idea, with its name. */
export interface Example extends Layout, Phrase {}

/** What can stand beside the board. */
export type Tab = "input" | "schedule" | "code" | "data" | "search";

/** The problem in our own words. `*` stresses, and `` ` `` marks code. */
export interface Statement {
  /** Of the judge's own statement. */
  address: string;
  rules: Phrase[];
  /** Small boards, each at the step that shows its caption. */
  figures: (Example & { step: number })[];
  input: Phrase[];
  output: Phrase[];
  limits: Phrase[];
  /** Its output has `{answer}` in place of the number. */
  example: Example & { output: string };
}

/** A slide has a line or two in place of the text. */
type Wording = Pick<Caption, "title" | "text"> & Partial<Caption> & { slide: string };

export interface Scene extends Layout, Record<Language, Wording> {
  selected?: number;
  step?: number;
  ask?: Question;
  /** Beside the board: `input`, `code`, `search`, or one of the structures of the game's `Data`. */
  shows?: string[];
  /** What the clicker does in a scene without a question: play, go by step or by line up to `until`, or run a search. */
  clicks?: "play" | "step" | "line" | "none" | SolverMethod;
  until?: number;
  /** A recap's text is a list. An appendix comes after it. */
  role?: "recap" | "appendix";
}

export interface ReadyLesson {
  about: Phrase;
  /** The scenes' numbers, from 1, as they are taught. */
  order: number[];
  /** Routes name a scene by its position, so new ones go last. */
  scenes: Scene[];
}

/** A test proves each solvable, and each target the optimum. */
export interface Starter extends Layout, Phrase {
  /** Progress is stored under this name, so it must not change, nor be used by another game. */
  id: string;
  goal: string;
  target?: number;
  blocks?: number[];
  locked?: Point[];
  /** The id of the mistake to expose. */
  mistake?: string;
}

export const layoutDoc = (game: GameId, { text, launch }: Layout): Doc => ({
  ...core.read(text.replaceAll("/", "\n"), { game }).document,
  launch,
});

export const exampleToOpen = (game: GameId, example: Example): { doc: Doc; name: Phrase } => ({
  doc: layoutDoc(game, example),
  name: { en: example.en, ko: example.ko },
});

export function sceneDoc(game: GameId, { scenes }: ReadyLesson, index: number): Doc | undefined {
  const scene = scenes[index];
  if (!scene) return undefined;
  const task = { simulating: { question: scene.ask, mistakes: [] } };
  return inScene(
    { ...layoutDoc(game, scene), selected: scene.selected ?? 0, step: scene.step ?? 0 },
    { builtIn: index },
    task,
  );
}
