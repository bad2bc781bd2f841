// The lessons that the user has written. Each is kept as a link in local storage, and stays in sync across tabs.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { core } from "../engine/core";
import { attempt } from "../engine/jobs";
import type { Doc, Lesson } from "../engine/types";
import { askToPersist, keysUnder, readStorage, writeStorage } from "../ui/storage";
import { atScene, lessonOf } from "./activity";
import { hashOf } from "./fingerprint";

/** The start of each lesson's storage key. Storage format 1 has a single lesson, under exactly this key. */
const PREFIX = "own-lesson";
const EMPTY: Lesson = { title: "", scenes: [], current: 0, isHomework: false, hidesListing: false };

export interface StoredLesson {
  key: string;
  lesson: Lesson;
  /** The stored text, if it could not be decoded as a lesson. */
  damaged?: string;
  isUnsaved?: boolean;
}

function stored(key: string): StoredLesson {
  const link = readStorage("local", key);
  const doc = link ? attempt(() => core.decode(link)).value : undefined;
  const lesson = doc && lessonOf(doc);
  return lesson ? { key, lesson } : { key, lesson: EMPTY, damaged: link };
}

const newKey = (): string => `${PREFIX}.${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`;

const newSceneId = (): number => Math.floor(Math.random() * 2 ** 32);

/** Returns the document for a lesson's first scene, or undefined if the lesson has no scenes. */
export const lessonDoc = (lesson: Lesson): Doc | undefined => atScene(lesson, 0);

class OwnLessons {
  readonly #kept = signal(Object.fromEntries(keysUnder(PREFIX).map((key) => [key, stored(key)])));
  readonly #key = signal(readStorage("session", "writing") ?? newKey());
  /** The index of the scene being edited in the chosen lesson, or -1 for none. */
  readonly #editing = signal(Number(readStorage("session", "writing-scene") ?? -1));
  readonly editing: ReadonlySignal<number> = this.#editing;

  /** All lessons, with the newest first. */
  readonly all = computed(() =>
    Object.values(this.#kept.value)
      .filter(({ lesson, damaged }) => lesson.scenes.length > 0 || damaged)
      .sort((a, b) => (a.key < b.key ? 1 : -1)),
  );
  /** The lesson that this tab is editing. */
  readonly chosen = computed(
    (): StoredLesson => this.#kept.value[this.#key.value] ?? { key: this.#key.value, lesson: EMPTY },
  );

  constructor() {
    addEventListener("storage", (event) => {
      const key = event.key?.replace(/^[^.]*\./, "");
      if (key?.startsWith(PREFIX)) this.#kept.value = { ...this.#kept.peek(), [key]: stored(key) };
    });
    this.#key.subscribe((key) => writeStorage("session", "writing", key));
    this.editing.subscribe((index) => writeStorage("session", "writing-scene", String(index)));
  }

  find(lesson: Lesson): StoredLesson | undefined {
    const fingerprint = hashOf({ ...lesson, current: 0 });
    return this.all.value.find((kept) => hashOf(kept.lesson) === fingerprint);
  }

  /** Selects the scene to edit. Pass -1 to select none. */
  edit(scene: number): void {
    this.#editing.value = scene;
  }

  /** Selects the lesson to edit. With no key, it starts a new lesson. */
  choose(key = newKey()): void {
    if (key !== this.#key.peek()) this.edit(-1);
    this.#key.value = key;
  }

  /** Starts editing a lesson that came from a link, adding it to the user's lessons if it is not already there. */
  takeOver(lesson: Lesson): void {
    this.choose(this.find(lesson)?.key);
    this.change({ ...lesson, current: 0 });
  }

  /** Adds a lesson unless an identical one exists. Returns whether it is in storage. */
  add(lesson: Lesson): boolean {
    const key = this.find(lesson)?.key ?? newKey();
    this.put({ key, lesson: { ...lesson, current: 0 } });
    return !this.#kept.peek()[key]?.isUnsaved;
  }

  change(parts: Partial<Lesson>): void {
    const { key, lesson } = this.chosen.peek();
    this.put({ key, lesson: { ...lesson, ...parts } });
  }

  addScene(scene: Doc): void {
    const { scenes } = this.chosen.peek().lesson;
    this.change({ scenes: [...scenes, { ...scene, name: undefined, sceneId: newSceneId() }] });
    this.edit(scenes.length);
  }

  put({ key, lesson, damaged }: StoredLesson): void {
    const isSaved = attempt(() => {
      const doc = lessonDoc(lesson);
      return writeStorage("local", key, doc ? core.encode(doc) : damaged);
    }).value;
    this.#kept.value = { ...this.#kept.peek(), [key]: { key, lesson, damaged, isUnsaved: !isSaved } };
    askToPersist();
  }

  remove(key: string): void {
    this.put({ key, lesson: EMPTY });
  }
}

/** This is a single global instance because it mirrors the single list in storage. */
export const ownLessons = new OwnLessons();
