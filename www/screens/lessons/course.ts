// The lesson being followed, be it a game's ready one or one that came in the document.

import { core } from "../../engine/core";
import type { Course, Doc, GameId, Lesson } from "../../engine/types";
import { messages } from "../../ui/language";
import { type ReadyLesson, type Scene, sceneDoc } from "../desk/content";

const t = messages({ lesson: (game: string) => `${game} lesson` }, { lesson: (game) => `${game} 수업` });

export const lessonName = (game: string): string => t.lesson(game);

export type ReadyLessons = Record<GameId, ReadyLesson>;

export interface Followed {
  index: number;
  count: number;
  /** One of the two. */
  ready?: Scene;
  own?: Lesson;
  /** The document of any of its scenes, as it was written. */
  sceneAt(index: number): Doc | undefined;
}

export function follow(ready: ReadyLessons, game: GameId, course: Course): Followed {
  if ("own" in course) {
    const { own } = course;
    const sceneAt = (current: number): Doc | undefined => own.scenes[current] && core.openLesson({ ...own, current });
    return { index: own.current, count: own.scenes.length, own, sceneAt };
  }
  const { scenes } = ready[game];
  const sceneAt = (index: number): Doc | undefined => sceneDoc(game, ready[game], index);
  return { index: course.builtIn, count: scenes.length, ready: scenes[course.builtIn], sceneAt };
}
