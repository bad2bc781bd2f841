// The types of a game's built-in content: its examples, problem statement, lesson and starter puzzles.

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

/** The tabs that can appear beside the board. */
export type Tab = "input" | "steps" | "schedule" | "code" | "data" | "search";

/** The problem statement in our own words. Text between `*` is bold, and text between `` ` `` is code. */
export interface Statement {
  /** The URL of the judge's original statement. */
  address: string;
  rules: Phrase[];
  /** Small boards with captions, each drawn at the step that illustrates its caption. */
  figures: (Example & { step: number })[];
  input: Phrase[];
  output: Phrase[];
  limits: Phrase[];
  /** The worked example. Its output has `{answer}` in place of the number. */
  example: Example & { output: string };
}

/** `slide` is a version of the text in one or two lines, for presenter mode. */
type Wording = Pick<Caption, "title" | "text"> & Partial<Caption> & { slide: string };

export interface Scene extends Layout, Record<Language, Wording> {
  /** Every scene of a lesson about several games says which it shows. */
  game?: GameId;
  /** The mistakes to play beside the right game, as positions in the game's catalogue. */
  mistakes?: number[];
  selected?: number;
  step?: number;
  ask?: Question;
  /** The views beside the board: `input`, `code`, `search`, or a data structure from the game's `Data` component. */
  shows?: string[];
  /**
   * What a presentation clicker does in a scene without a question: play, advance by step or by line up to `until`, or
   * run a search.
   */
  clicks?: "play" | "step" | "line" | "none" | SolverMethod;
  until?: number;
  /** A recap's text is shown as a list. Appendix scenes come after the recap. */
  role?: "recap" | "appendix";
}

export interface BuiltInLesson {
  /** A lesson without a title is named after its game. */
  title?: Phrase;
  about: Phrase;
  /** The teaching order, as positions in `scenes` counted from 1. */
  order: number[];
  /** Routes refer to a scene by its position here, so add new scenes at the end. */
  scenes: Scene[];
}

/** A built-in puzzle. A test checks that each one is solvable and that its target is the optimum. */
export interface Starter extends Layout, Phrase {
  /** Progress is stored under this name, so it must not change, nor be used by another game. */
  id: string;
  goal: string;
  target?: number;
  /** The answer that changing at most `target` cells must give. */
  answer?: number;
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

export function sceneDoc(game: GameId, { scenes }: BuiltInLesson, index: number): Doc | undefined {
  const scene = scenes[index];
  if (!scene) return undefined;
  const task = { simulating: { question: scene.ask, mistakes: scene.mistakes ?? [] } };
  return inScene(
    { ...layoutDoc(scene.game ?? game, scene), selected: scene.selected ?? 0, step: scene.step ?? 0 },
    { builtIn: index },
    task,
  );
}
