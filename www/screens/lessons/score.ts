// How the student has done in a lesson, in this tab. The first try at each question counts.

import { readStorage, writeStorage } from "../../ui/storage";
import { simulationOf } from "../../work/activity";
import type { OpenLesson } from "./open-lesson";

/** A letter a scene: right, wrong, or not yet tried. */
const marksOf = ({ key, count }: OpenLesson): string[] => [
  ...(readStorage("session", `marks.${key}`) ?? "").padEnd(count, "-"),
];

export function mark(openLesson: OpenLesson, isRight: boolean): void {
  const marks = marksOf(openLesson);
  if (marks[openLesson.index] === "-")
    writeStorage("session", `marks.${openLesson.key}`, marks.with(openLesson.index, isRight ? "r" : "w").join(""));
}

export const forgetMarks = (key: string): void => void writeStorage("session", `marks.${key}`);

export function scoreOf(openLesson: OpenLesson): { right: number; asked: number } {
  const asks = marksOf(openLesson).filter((_, index) => {
    const scene = openLesson.sceneAt(index);
    return scene && simulationOf(scene)?.question;
  });
  return { right: asks.filter((letter) => letter === "r").length, asked: asks.length };
}
