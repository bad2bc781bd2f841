// The catalogue of mistakes in words. The command line reads the same texts.
import { computed } from "@preact/signals";
import allTexts from "../../texts/mistakes.json";
import { openAnother } from "../document/session";
import { game } from "../document/store";
import { lab } from "../engine/lab";
import type { Case, Entry, Mistakes, Outcome } from "../generated/lab";
import { type Language, language, messages } from "../messages/language";

type Texts = Record<"title" | "hint" | "explanation", string>;
const TEXTS: Record<string, Record<Language, Texts>> = allTexts;

const t = messages(
  { "no-answer": "no answer", "never-ends": "never ends" },
  { "no-answer": "답 없음", "never-ends": "무한 루프" },
);

const ALL_ENTRIES = (["pinball", "snake"] as const).flatMap((each) => lab.catalogue(each).entries);

export const catalogue = computed(() => lab.catalogue(game.value));
export const entriesOf = (set: Mistakes): Entry[] => ALL_ENTRIES.filter(({ bit }) => set & bit);
export const describeOutcome = (outcome: Outcome): string =>
  typeof outcome === "string" ? t[outcome] : String(outcome.answer);

export function textsOf({ id, triangles }: Entry): Texts {
  const { title = id, hint = "", explanation = "" } = TEXTS[id]?.[language.value] ?? {};
  return { title: triangles ? `${title} (${triangles.join(", ")})` : title, hint, explanation };
}

export const showComparison = (packed: Case, set: Mistakes): void =>
  openAnother({ doc: lab.atDifference(packed, set) });
