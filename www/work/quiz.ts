// Whether what the document asks has been answered. Until then the core withholds the outcome.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { core } from "../engine/core";
import { attempt } from "../engine/jobs";
import type { Asking, Point } from "../engine/types";
import { taskOf } from "./activity";
import type { Store } from "./store";

export type Guess = number | Point;

export class Quiz {
  readonly #task = computed(() => taskOf(this.store.doc.value));
  /** A prediction, or the answer that a puzzle is about. */
  readonly #asked = computed(() => attempt(() => core.question(this.#task.value)).value);
  readonly #key = computed(() => `${this.store.opening.value} ${this.#asked.value}`);
  readonly #answered = signal<{ key: string; step: number; guess?: Guess }>();
  readonly #typed = signal<string[]>([]);

  /** The step that it was answered at, and what was guessed. */
  readonly reply = computed(() => (this.#answered.value?.key === this.#key.value ? this.#answered.value : undefined));
  /** The guess so far: a number, or a row and a column. */
  readonly typed: ReadonlySignal<string[]> = this.#typed;
  readonly asking = computed((): Asking | undefined => {
    const [question, reply] = [this.#asked.value, this.reply.value];
    return question && { question, step: reply?.step ?? this.store.step.value, isOpen: !reply };
  });

  constructor(private readonly store: Store) {
    this.#key.subscribe(() => this.type([]));
  }

  type(numbers: string[]): void {
    this.#typed.value = numbers;
  }

  answer(step: number, guess?: Guess): void {
    this.#answered.value = { key: this.#key.peek(), step, guess };
    this.type([]);
  }

  askAgain(): void {
    this.#answered.value = undefined;
  }
}
