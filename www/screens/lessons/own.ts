// The teacher's own lesson. It is kept as a link in browser storage, and tabs follow each other's changes.

import { type ReadonlySignal, signal } from "@preact/signals";
import { core } from "../../engine/core";
import { attempt } from "../../engine/jobs";
import type { Doc, Lesson } from "../../engine/types";
import { keep, load } from "../../ui/storage";
import { courseOf } from "../../work/activity";

const KEY = "own-lesson";
const EMPTY: Lesson = { title: "", scenes: [], current: 0 };

interface Kept {
  lesson: Lesson;
  /** The lesson before a scene was removed or another lesson taken over. */
  before?: Lesson;
  /** What storage holds if that is no lesson, so that it can be downloaded rather than overwritten unseen. */
  damaged?: string;
  isUnsaved?: boolean;
}

function stored(): Kept {
  const link = load("local", KEY);
  const doc = link ? attempt(() => core.decode(link)).value : undefined;
  const course = doc && courseOf(doc);
  return course && "own" in course ? { lesson: course.own } : { lesson: EMPTY, damaged: link };
}

export class OwnLesson {
  readonly #kept = signal(stored());
  readonly kept: ReadonlySignal<Kept> = this.#kept;
  /** The scene whose fields are open. */
  readonly editing = signal<number>();

  constructor() {
    addEventListener("storage", ({ key }) => {
      if (key?.endsWith(KEY)) this.#kept.value = stored();
    });
  }

  /** The lesson at its first scene; nothing while it has none. */
  doc(): Doc | undefined {
    return core.openLesson({ ...this.#kept.peek().lesson, current: 0 });
  }

  change(parts: Partial<Lesson>, isLoss = false): void {
    const { lesson, damaged } = this.#kept.peek();
    const before = isLoss && lesson.scenes.length > 0 ? lesson : undefined;
    this.#kept.value = { lesson: { ...lesson, ...parts }, before, damaged };
    const isSaved = attempt(() => {
      const doc = this.doc();
      return keep("local", KEY, doc && core.encode(doc));
    }).value;
    if (!isSaved) this.#kept.value = { ...this.#kept.peek(), isUnsaved: true };
  }
}

/** Storage has one, and so has the page. */
export const ownLesson = new OwnLesson();
