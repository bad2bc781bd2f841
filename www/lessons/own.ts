// The teacher's own lesson. It is kept as a link in browser storage, and tabs follow each other's changes.
import { signal } from "@preact/signals";
import { load, store } from "../document/storage";
import { type Doc, decode, encode, type Lesson } from "../generated/core";
import { sceneState } from "./course";

const KEY = "own-lesson";
const EMPTY: Lesson = { title: "", scenes: [], current: 0 };

/** What storage holds if that is no lesson, so that it can be downloaded rather than overwritten unseen. */
export const damaged = signal<string>();
export const isUnsaved = signal(false);

function stored(): Lesson {
  const link = load("local", KEY);
  try {
    return (link && decode(link).lesson) || EMPTY;
  } catch {
    damaged.value = link;
    return EMPTY;
  }
}

export const own = signal(stored());
/** The lesson before a scene was removed or another lesson taken over. */
export const before = signal<Lesson>();

addEventListener("storage", ({ key }) => {
  if (key?.endsWith(KEY)) own.value = stored();
});

export const ownDoc = (): Doc | undefined => sceneState(own.peek(), 0)?.doc;

export function changeOwn(parts: Partial<Lesson>, isLoss = false): void {
  before.value = isLoss && own.peek().scenes.length > 0 ? own.peek() : undefined;
  own.value = { ...own.peek(), ...parts };
  const doc = ownDoc();
  isUnsaved.value = !store("local", KEY, doc && encode(doc));
}
