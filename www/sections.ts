// The page's sections. A document that belongs to one, such as a scene of a lesson, brings it along.
import { computed, signal } from "@preact/signals";
import { openAnother } from "./document/session";
import { doc, route, snapshot } from "./document/store";

export type Section = "explore" | "lessons" | "puzzles" | "check";

const chosen = signal<Section>("explore");
const implied = computed<Section | undefined>(() =>
  route.value || doc.value.lesson ? "lessons" : doc.value.puzzle && "puzzles",
);

export const section = computed(() => implied.value ?? chosen.value);

/** Goes to a section's first page, taking just the board along. */
export function goToSection(next: Section): void {
  const { game, cases, selected, launch, step, expected } = snapshot().doc;
  if (implied.peek()) openAnother({ doc: { game, cases, selected, launch, step, expected } });
  chosen.value = next;
}
