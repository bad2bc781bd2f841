// A teacher's own lessons. Each is kept as a link in browser storage, and tabs follow each other's changes.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { core } from "../engine/core";
import { attempt } from "../engine/jobs";
import type { Doc, Lesson } from "../engine/types";
import { askToPersist, keysUnder, readStorage, writeStorage } from "../ui/storage";
import { atScene, lessonOf } from "./activity";
import { hashOf } from "./fingerprint";

/** Storage format 1 has one lesson, under just this key. */
const PREFIX = "own-lesson";
const EMPTY: Lesson = { title: "", scenes: [], current: 0, isHomework: false, hidesListing: false };

export interface StoredLesson {
  key: string;
  lesson: Lesson;
  /** What storage holds if that is no lesson. */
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

/** A lesson at its first scene; nothing while it has none. */
export const lessonDoc = (lesson: Lesson): Doc | undefined => atScene(lesson, 0);

class OwnLessons {
  readonly #kept = signal(Object.fromEntries(keysUnder(PREFIX).map((key) => [key, stored(key)])));
  readonly #key = signal(readStorage("session", "writing") ?? newKey());
  /** The scene of the chosen lesson that is being worked on. */
  readonly #editing = signal(Number(readStorage("session", "writing-scene") ?? -1));
  readonly editing: ReadonlySignal<number> = this.#editing;

  /** The newest first. */
  readonly all = computed(() =>
    Object.values(this.#kept.value)
      .filter(({ lesson, damaged }) => lesson.scenes.length > 0 || damaged)
      .sort((a, b) => (a.key < b.key ? 1 : -1)),
  );
  /** The one that this tab is writing. */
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

  /** -1 for no scene. */
  edit(scene: number): void {
    this.#editing.value = scene;
  }

  /** Without a key, a new lesson. */
  choose(key = newKey()): void {
    if (key !== this.#key.peek()) this.edit(-1);
    this.#key.value = key;
  }

  /** Chooses a lesson that came in a link. Unless it is one's own already, it is kept beside the others. */
  takeOver(lesson: Lesson): void {
    this.choose(this.find(lesson)?.key);
    this.change({ ...lesson, current: 0 });
  }

  /** Keeps a lesson beside the others, unless it is among them. Returns whether it is stored. */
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

/** Storage has one list, and so has the page. */
export const ownLessons = new OwnLessons();
