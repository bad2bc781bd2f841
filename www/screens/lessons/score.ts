// The student's score in a lesson, kept for this tab. Only the first try at each question counts.

import { readStorage, writeStorage } from "../../ui/storage";
import { simulationOf } from "../../work/activity";
import type { OpenLesson } from "./open-lesson";

/** Returns one character for each scene: "r" for right, "w" for wrong and "-" for not yet tried. */
const marksOf = ({ key, count }: OpenLesson): string[] => [
  ...(readStorage("session", `marks.${key}`) ?? "").padEnd(count, "-"),
];

export function recordResult(openLesson: OpenLesson, isRight: boolean): void {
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
