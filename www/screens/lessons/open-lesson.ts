// The lesson being followed, be it a game's ready one or one that came in the document.

import type { Course, Doc, GameId, Lesson } from "../../engine/types";
import { counted, language, messages } from "../../ui/language";
import { clipped } from "../../ui/long-text";
import { atScene } from "../../work/activity";
import { hashOf } from "../../work/fingerprint";
import { type ReadyLesson, type Scene, sceneDoc } from "../shared/content";

const t = messages(
  {
    lesson: (game: string) => `${game} lesson`,
    scene: (number: number) => `Scene ${number}`,
    scenes: (count: number) => counted(count, "scene"),
    appendix: "Appendix · ",
  },
  {
    lesson: (game) => `${game} 수업`,
    scene: (number) => `장면 ${number}`,
    scenes: (count) => `장면 ${count}개`,
    appendix: "부록 · ",
  },
);

export const lessonName = (game: string): string => t.lesson(game);
export const sceneCount = (count: number): string => t.scenes(count);
export const titleOf = ({ scenes }: Lesson, index: number): string =>
  clipped(scenes[index]?.caption?.title) || t.scene(index + 1);
export const nameOf = (lesson: Lesson): string => clipped(lesson.title) || titleOf(lesson, 0);

export type ReadyLessons = Record<GameId, ReadyLesson>;

/** Scenes are counted from 0, in the order that they are taught. */
export interface OpenLesson {
  /** Of the lesson. */
  key: string;
  index: number;
  count: number;
  /** One of the two. */
  ready?: Scene;
  own?: Lesson;
  /** The document of any of its scenes, as it was written. */
  sceneAt(index: number): Doc | undefined;
  titleAt(index: number): string;
}

export function openLessonOf(ready: ReadyLessons, game: GameId, course: Course): OpenLesson {
  if ("own" in course) {
    const { own } = course;
    return {
      key: hashOf(own.scenes),
      index: own.current,
      count: own.scenes.length,
      own,
      sceneAt: (current) => atScene(own, current),
      titleAt: (index) => titleOf(own, index),
    };
  }
  const { scenes, order } = ready[game];
  const position = (index: number): number => (order[index] ?? 0) - 1;
  return {
    key: game,
    index: order.indexOf(course.builtIn + 1),
    count: order.length,
    ready: scenes[course.builtIn],
    sceneAt: (index) => sceneDoc(game, ready[game], position(index)),
    titleAt(index) {
      const scene = scenes[position(index)];
      return scene
        ? (scene.role === "appendix" ? t.appendix : "") + scene[language.value].title
        : t.scene(course.builtIn + 1);
    },
  };
}
