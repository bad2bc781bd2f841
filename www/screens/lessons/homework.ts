// A student's answers to the homework being followed. They are kept in browser storage as the link that hands them in.

import { computed, signal } from "@preact/signals";
import { attempt } from "../../engine/jobs";
import { lab } from "../../engine/lab";
import type { Asked, Doc, HandIn, Lesson, Reply } from "../../engine/types";
import { keep, load } from "../../ui/storage";
import { digest } from "../../work/print";

export class Homework {
  readonly questions: Asked[];
  readonly #key: string;
  readonly #work = signal<HandIn>({ name: "", title: "", answers: [] });
  readonly isUnsaved = signal(false);
  readonly name = computed(() => this.#work.value.name);
  readonly link = computed(() => lab.encodeHandIn({ ...this.#work.value, name: this.name.value.trim() }));
  /** The scenes that are yet to be answered. */
  readonly missing = computed(() =>
    this.questions.map(({ scene }) => scene).filter((at) => this.replyAt(at) === "blank"),
  );

  constructor(private readonly lesson: Lesson) {
    this.questions = lab.questions(lesson);
    this.#key = `homework.${digest([lesson.title, this.questions.map(({ print }) => print).sort()])}`;
    this.#work.value = this.#stored() ?? this.#blank();
  }

  askedAt(scene: number): Asked | undefined {
    return this.questions.find((asked) => asked.scene === scene);
  }

  replyAt(scene: number): Reply | undefined {
    const print = this.askedAt(scene)?.print;
    return this.#work.value.answers.find((answer) => answer.print === print)?.reply;
  }

  isSolved(scene: number): boolean {
    const kept = this.#attemptAt(scene);
    return kept !== undefined && lab.verdict(kept)?.isSolved === true;
  }

  /** A scene, with its puzzle as the student last had it checked. */
  resumed(doc: Doc, scene: number): Doc {
    const kept = this.#attemptAt(scene);
    return kept ? { ...doc, cases: kept.cases, launch: kept.launch } : doc;
  }

  /** A prediction is followed by its answer, so only the first counts. A solution gives way only to another. */
  answer(scene: number, reply: Reply, isSolved = false): void {
    this.#change((work) => {
      const asked = this.askedAt(scene);
      const isFinal =
        asked?.kind === "prediction" ? this.replyAt(scene) !== "blank" : !isSolved && this.isSolved(scene);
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
    if (!this.isUnsaved.peek()) this.#work.value = this.#stored() ?? this.#work.peek();
    this.#work.value = change(this.#work.peek());
    this.isUnsaved.value = !keep("local", this.#key, lab.encodeHandIn(this.#work.peek()));
  }

  #attemptAt(scene: number): Doc | undefined {
    const [set, reply] = [this.lesson.scenes[scene], this.replyAt(scene)];
    return set && reply && lab.attemptOf(set, reply);
  }

  #stored(): HandIn | undefined {
    const link = load("local", this.#key);
    return link ? attempt(() => lab.decodeHandIn(link)).value : undefined;
  }

  #blank(): HandIn {
    const answers = this.questions.map(({ print }) => ({ print, reply: "blank" as const }));
    return { name: "", title: this.lesson.title, answers };
  }
}
