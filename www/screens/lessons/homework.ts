// A student's answers to the homework being followed. They are kept in browser storage as the link that hands them in.

import { computed, type Signal, signal } from "@preact/signals";
import { attempt } from "../../engine/jobs";
import { lab } from "../../engine/lab";
import type { Asked, Doc, HandIn, Lesson, Reply } from "../../engine/types";
import { keep, keysUnder, load } from "../../ui/storage";
import { digest } from "../../work/print";

const PREFIX = "homework.";

function stored(key: string): HandIn | undefined {
  const link = load("local", key);
  return link ? attempt(() => lab.decodeHandIn(link)).value : undefined;
}

/** Whether a hand-in was made in this browser, as when a student tries their own link. */
export const isOwnWork = (name: string, title: string): boolean =>
  keysUnder(PREFIX)
    .map(stored)
    .some((work) => work?.name.trim() === name && work.title === title);

export class Homework {
  readonly questions: Asked[];
  readonly #byScene: Map<number, Asked>;
  /** Each attempt is judged once. */
  readonly #solved = new Map<string, boolean>();
  readonly #key: string;
  readonly #work: Signal<HandIn>;
  readonly #replies = computed(() => new Map(this.#work.value.answers.map(({ print, reply }) => [print, reply])));
  readonly isUnsaved = signal(false);
  readonly name = computed(() => this.#work.value.name);
  readonly link = computed(() => lab.encodeHandIn({ ...this.#work.value, name: this.name.value.trim() }));
  /** The scenes that are yet to be answered. */
  readonly missing = computed(() =>
    this.questions.map(({ scene }) => scene).filter((at) => this.replyAt(at) === "blank"),
  );

  constructor(private readonly lesson: Lesson) {
    this.questions = lab.questions(lesson);
    this.#byScene = new Map(this.questions.map((asked) => [asked.scene, asked]));
    this.#key = PREFIX + digest([lesson.title, this.questions.map(({ print }) => print).sort()]);
    this.#work = signal(stored(this.#key) ?? this.#blank());
  }

  askedAt(scene: number): Asked | undefined {
    return this.#byScene.get(scene);
  }

  replyAt(scene: number): Reply | undefined {
    const asked = this.askedAt(scene);
    return asked && this.#replies.value.get(asked.print);
  }

  isSolved(scene: number, reply = this.replyAt(scene)): boolean {
    const key = digest([scene, reply]);
    if (!this.#solved.has(key)) {
      const kept = this.#attemptAt(scene, reply);
      this.#solved.set(key, kept !== undefined && lab.verdict(kept)?.isSolved === true);
    }
    return this.#solved.get(key) === true;
  }

  /** A scene, with its puzzle as the student left it. */
  resumed(doc: Doc, scene: number): Doc {
    const kept = this.#attemptAt(scene, this.replyAt(scene));
    return kept ? { ...doc, cases: kept.cases, launch: kept.launch } : doc;
  }

  /** A prediction is followed by its answer, so only the first counts. A solution gives way only to another. */
  answer(scene: number, reply: Reply): void {
    this.#change((work) => {
      const asked = this.askedAt(scene);
      const isFinal =
        asked?.kind === "prediction"
          ? this.replyAt(scene) !== "blank"
          : this.isSolved(scene) && !this.isSolved(scene, reply);
      const answers = work.answers.map((old) => (old.print === asked?.print && !isFinal ? { ...old, reply } : old));
      return { ...work, answers };
    });
  }

  readonly rename = (name: string): void => this.#change((work) => ({ ...work, name }));

  /** For the next student at this computer. Returns a function that takes it back. */
  clear(): () => void {
    const before = this.#work.peek();
    this.#change(() => this.#blank());
    return () => this.#change(() => before);
  }

  /** It starts from storage, where another tab may have answered. */
  #change(change: (work: HandIn) => HandIn): void {
    if (!this.isUnsaved.peek()) this.#work.value = stored(this.#key) ?? this.#work.peek();
    this.#work.value = change(this.#work.peek());
    this.isUnsaved.value = !keep("local", this.#key, lab.encodeHandIn(this.#work.peek()));
  }

  #attemptAt(scene: number, reply?: Reply): Doc | undefined {
    const set = this.lesson.scenes[scene];
    return set && reply && lab.attemptOf(set, reply);
  }

  #blank(): HandIn {
    const answers = this.questions.map(({ print }) => ({ print, reply: "blank" as const }));
    return { name: "", title: this.lesson.title, answers };
  }
}
