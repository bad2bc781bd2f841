// The shape of a game's content: its examples, its ready lesson and its starter puzzles.

import { core } from "../../engine/core";
import type { Caption, Doc, GameId, Launch, Phrase, Point, Question } from "../../engine/types";
import type { Language } from "../../ui/language";
import { inScene } from "../../work/activity";

interface Layout {
  /** A judge's input, with a slash for each line break. */
  text: string;
  launch?: Launch;
}

/** A board that shows one idea, with its name. */
export interface Example extends Layout, Phrase {}

/** The parts of the Inside panel. */
export type Part = "code" | "data" | "search";

export interface Scene extends Layout, Record<Language, Pick<Caption, "title" | "text"> & Partial<Caption>> {
  step?: number;
  ask?: Question;
  shows?: Part[];
}

export interface ReadyLesson {
  about: Phrase;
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

export function sceneDoc(game: GameId, { scenes }: ReadyLesson, index: number): Doc | undefined {
  const scene = scenes[index];
  if (!scene) return undefined;
  const task = { simulating: { question: scene.ask, mistakes: [] } };
  return inScene({ ...layoutDoc(game, scene), step: scene.step ?? 0 }, { builtIn: index }, task);
}
