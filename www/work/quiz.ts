// Whether what the document asks has been answered. Until then the core withholds the outcome.

import { computed, signal } from "@preact/signals";
import { core } from "../engine/core";
import { attempt } from "../engine/jobs";
import type { Case, Launch, Point, QuestionState } from "../engine/types";
import { lessonOf, taskOf, withoutSpoilers } from "./activity";
import type { BoardState } from "./state";
import type { DocumentStore } from "./store";

export type Guess = number | Point;

export class Quiz {
  readonly #task = computed(() => taskOf(this.store.doc.value));
  /** A prediction, or the answer that a puzzle is about. */
  readonly #asked = computed(() => attempt(() => core.question(this.#task.value)).value);
  readonly #key = computed(() => `${this.store.openKey.value} ${this.#asked.value}`);
  readonly #answered = signal<{ key: string; step: number; launch?: Launch; on: Case; guess?: Guess }>();
  readonly #typed = signal<{ key: string; numbers: string[] }>();

  /** The board, launch and step that it was answered at, and what was guessed. */
  readonly reply = computed(() => (this.#answered.value?.key === this.#key.value ? this.#answered.value : undefined));
  /** The guess so far: a number, or a row and a column. */
  readonly typed = computed(() => (this.#typed.value?.key === this.#key.value ? this.#typed.value.numbers : []));
  readonly questionState = computed((): QuestionState | undefined => {
    const [question, reply] = [this.#asked.value, this.reply.value];
    return question && { question, step: reply?.step ?? this.store.step.value, isOpen: !reply };
  });

  /** The reply was about another board or launch than the one shown. */
  readonly isOutdated = computed(() => {
    const [reply, { launch }] = [this.reply.value, this.store.doc.value];
    const isSameLaunch = this.#asked.value === "answer" || JSON.stringify(launch) === JSON.stringify(reply?.launch);
    return reply !== undefined && !(isSameLaunch && reply.on === this.store.current.value);
  });

  constructor(private readonly store: DocumentStore) {
    // A question that is closed takes its guess along.
    this.#asked.subscribe((asked) => asked || this.type([]));
  }

  type(numbers: string[]): void {
    this.#typed.value = { key: this.#key.peek(), numbers };
  }

  answer(step: number, guess?: Guess): void {
    this.#answered.value = {
      key: this.#key.peek(),
      step,
      launch: this.store.doc.peek().launch,
      on: this.store.current.peek(),
      guess,
    };
    this.type([]);
  }

  /** The open state, as it was before an answered question was played out. That is what is saved and shared. */
  asAsked(): BoardState {
    const [state, reply] = [this.store.snapshot(), this.reply.peek()];
    // An attempt at homework is kept with the student's other answers and nowhere else, so that clearing them clears it.
    if (this.store.puzzle.peek() && lessonOf(state.doc)?.isHomework)
      return { ...state, doc: withoutSpoilers(state.doc), draft: this.store.isStale.peek() ? state.draft : undefined };
    const isPlayedOut = reply && this.store.simulation.peek()?.question;
    return isPlayedOut ? { ...state, doc: { ...state.doc, step: reply.step, launch: reply.launch } } : state;
  }

  askAgain(): void {
    this.#answered.value = undefined;
  }
}
