// The button that adds a puzzle to the lesson being written, and goes to that lesson.

import type { VNode } from "preact";
import type { Doc } from "../../engine/types";
import { messages } from "../../ui/language";
import { ownLessons } from "../../work/lessons";
import type { Session } from "../../work/session";

/** The lesson's title is cut to this length so that it fits on a button. */
const MAX_TITLE_LENGTH = 30;

const t = messages(
  { add: (lesson: string) => (lesson ? `Add to “${lesson}”` : "Add to my lesson") },
  { add: (lesson) => (lesson ? `“${lesson}” 수업에 추가` : "내 수업에 추가") },
);

interface Props {
  session: Session;
  /** A CSS class for the button. */
  kind?: string;
  /** Returns the scene to add, or undefined if there is none after all. */
  sceneOf: () => Doc | undefined | Promise<Doc | undefined>;
  disabled?: boolean;
}

export function AddToLesson({ session, kind, sceneOf, disabled }: Props): VNode {
  const add = async (): Promise<void> => {
    const scene = await sceneOf();
    if (!scene) return;
    ownLessons.addScene(scene);
    session.goTo("writing");
  };
  return (
    <button type="button" class={kind} disabled={disabled} onClick={add}>
      {t.add(ownLessons.chosen.value.lesson.title.slice(0, MAX_TITLE_LENGTH))}
    </button>
  );
}
