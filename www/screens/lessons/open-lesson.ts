// One interface to the lesson being followed, whether it is built in or was written by a user.

import type { Course, Doc, GameId, Lesson, Phrase } from "../../engine/types";
import { counted, language, localize, messages } from "../../ui/language";
import { clipped } from "../../ui/long-text";
import { atScene } from "../../work/activity";
import { hashOf } from "../../work/fingerprint";
import { type BuiltInLesson, type Scene, sceneDoc } from "../shared/content";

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

export const lessonName = ({ title }: Pick<BuiltInLesson, "title">, game: string): string =>
  title ? localize(title) : t.lesson(game);
export const sceneCount = (count: number): string => t.scenes(count);
export const titleOf = ({ scenes }: Lesson, index: number): string =>
  clipped(scenes[index]?.caption?.title) || t.scene(index + 1);
export const nameOf = (lesson: Lesson): string => clipped(lesson.title) || titleOf(lesson, 0);

export type BuiltInLessons = Record<GameId, BuiltInLesson>;

/** Scenes are counted from 0, in the order that they are taught. */
export interface OpenLesson {
  /** Identifies the lesson. */
  key: string;
  /** The title of a built-in lesson, if it has one. */
  title?: Phrase;
  index: number;
  count: number;
  /** Exactly one of these is set: the current scene of a built-in lesson, or the user-written lesson. */
  builtInScene?: Scene;
  own?: Lesson;
  /** Returns the document of any scene, as it was written. */
  sceneAt(index: number): Doc | undefined;
  titleAt(index: number): string;
}

export function openLessonOf(builtInLessons: BuiltInLessons, game: GameId, course: Course): OpenLesson {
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
  const { title, scenes, order } = builtInLessons[game];
  const position = (index: number): number => (order[index] ?? 0) - 1;
  return {
    key: scenes[0]?.game ?? game,
    title,
    index: order.indexOf(course.builtIn + 1),
    count: order.length,
    builtInScene: scenes[course.builtIn],
    sceneAt: (index) => sceneDoc(game, builtInLessons[game], position(index)),
    titleAt(index) {
      const scene = scenes[position(index)];
      return scene
        ? (scene.role === "appendix" ? t.appendix : "") + scene[language.value].title
        : t.scene(course.builtIn + 1);
    },
  };
}
