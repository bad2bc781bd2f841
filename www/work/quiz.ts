// Tracks whether the user has answered the document's question. Until then, the core hides the result.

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
  /** The current question: a prediction, or the answer that a puzzle asks for. */
  readonly #asked = computed(() => attempt(() => core.question(this.#task.value)).value);
  readonly #key = computed(() => `${this.store.openKey.value} ${this.#asked.value}`);
  readonly #answered = signal<{ key: string; step: number; launch?: Launch; on: Case; guess?: Guess }>();
  readonly #typed = signal<{ key: string; numbers: string[] }>();

  /** The user's guess, with the board, launch and step that it was made on. Undefined until the user answers. */
  readonly reply = computed(() => (this.#answered.value?.key === this.#key.value ? this.#answered.value : undefined));
  /** What the user has typed so far: one number, or a row and a column. */
  readonly typed = computed(() => (this.#typed.value?.key === this.#key.value ? this.#typed.value.numbers : []));
  readonly questionState = computed((): QuestionState | undefined => {
    const [question, reply] = [this.#asked.value, this.reply.value];
    return question && { question, step: reply?.step ?? this.store.step.value, isOpen: !reply };
  });

  /** Whether the board or launch has changed since the user answered. */
  readonly isOutdated = computed(() => {
    const [reply, { launch }] = [this.reply.value, this.store.doc.value];
    const isSameLaunch = this.#asked.value === "answer" || JSON.stringify(launch) === JSON.stringify(reply?.launch);
    return reply !== undefined && !(isSameLaunch && reply.on === this.store.current.value);
  });

  constructor(private readonly store: DocumentStore) {
    // Clear the typed guess when the question is closed.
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

  /** Returns the state to save or share: as it was when the question was asked, before the answer was played. */
  stateToSave(): BoardState {
    const [state, reply] = [this.store.snapshot(), this.reply.peek()];
    // A homework attempt is stored only with the student's other answers, so that clearing them removes it too.
    if (this.store.puzzle.peek() && lessonOf(state.doc)?.isHomework)
      return { ...state, doc: withoutSpoilers(state.doc), draft: this.store.isStale.peek() ? state.draft : undefined };
    const isPlayedOut = reply && this.store.simulation.peek()?.question;
    return isPlayedOut ? { ...state, doc: { ...state.doc, step: reply.step, launch: reply.launch } } : state;
  }

  askAgain(): void {
    this.#answered.value = undefined;
  }
}
