// The games of the page. Each is built from the core's declaration of it, unless it has a folder of its own here.

import { core } from "../engine/core";
import type { Declaration, GameId } from "../engine/types";
import type { BuiltInLesson } from "../screens/shared/content";
import type { Game, Games } from "../screens/shared/game";
import { declaredGame } from "./declared";
import { pinball } from "./pinball";
import { snake } from "./snake";

const HAND_WRITTEN: Partial<Games> = { pinball, snake };

const searchLesson = async (): Promise<BuiltInLesson> =>
  (await import("./search-lesson.json")).default as BuiltInLesson;
const LESSONS: Partial<Record<GameId, Game["lesson"]>> = {
  maze: searchLesson,
  tomatoes: searchLesson,
  breakwall: searchLesson,
};

const gameOf = (id: GameId): Game =>
  HAND_WRITTEN[id] ?? { ...declaredGame(core.declaration(id) as Declaration), lesson: LESSONS[id] };

/** The core must be loaded first. */
export const allGames = (): Games => Object.fromEntries(core.games().map((id) => [id, gameOf(id)])) as Games;
