// Predict, then reveal. While a question is open, everything that would give it away is hidden.
import { computed, signal } from "@preact/signals";
import { doc, opened } from "../document/store";

/** The asking that has been answered, with what was guessed. */
const answered = signal<{ asking: string; step: number; guess?: string }>();

export const question = computed(() => doc.value.question);
/** What a puzzle asks, where that is something that the page would otherwise show. */
const riddle = computed(() =>
  ["best-launch", "when-it-ends"].includes(doc.value.puzzle?.goal ?? "") ? "answer" : undefined,
);
const asked = computed(() => question.value ?? riddle.value);
const asking = computed(() => `${opened.value.count} ${asked.value}`);
export const reply = computed(() => (answered.value?.asking === asking.value ? answered.value : undefined));

/** The answer, the score map, the trail and the timeline's length are hidden. */
export const isHidden = computed(() => asked.value !== undefined && !reply.value);

export function markAnswered(step: number, guess?: string): void {
  answered.value = { asking: asking.peek(), step, guess };
}

export function askAgain(): void {
  answered.value = undefined;
}

/** The replay would be of the best launch, which is what is being asked for. */
export const hidesLaunch = computed(
  () => isHidden.value && asked.value === "answer" && doc.value.game === "pinball" && !doc.value.launch,
);
