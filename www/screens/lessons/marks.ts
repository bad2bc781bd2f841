// How the student has done in a lesson, in this tab. The first try at each question counts.

import { keep, load } from "../../ui/storage";
import { studyOf } from "../../work/activity";
import type { Followed } from "./course";

/** A letter a scene: right, wrong, or not yet tried. */
const marksOf = ({ key, count }: Followed): string[] => [...(load("session", `marks.${key}`) ?? "").padEnd(count, "-")];

export function mark(followed: Followed, isRight: boolean): void {
  const marks = marksOf(followed);
  if (marks[followed.index] === "-")
    keep("session", `marks.${followed.key}`, marks.with(followed.index, isRight ? "r" : "w").join(""));
}

export const forgetMarks = (key: string): void => void keep("session", `marks.${key}`);

export function scoreOf(followed: Followed): { right: number; asked: number } {
  const asks = marksOf(followed).filter((_, index) => {
    const scene = followed.sceneAt(index);
    return scene && studyOf(scene)?.question;
  });
  return { right: asks.filter((letter) => letter === "r").length, asked: asks.length };
}
