// The current language, and helpers for declaring texts in both English and Korean.
import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { renumbered } from "./counting";
import { readStorage, writeStorage } from "./storage";

export type Language = "en" | "ko";

const isLanguage = (code?: string): code is Language => code === "en" || code === "ko";
const preferred = [readStorage("local", "language"), ...navigator.languages.map((tag) => tag.slice(0, 2))].find(
  isLanguage,
);

const chosen = signal<Language>(preferred ?? "en");
export const language: ReadonlySignal<Language> = chosen;

effect(() => {
  document.documentElement.lang = language.value;
});

export function switchLanguage(): void {
  chosen.value = language.value === "en" ? "ko" : "en";
  writeStorage("local", "language", language.value);
}

/**
 * Returns an object whose properties are the texts in the current language. The Korean texts must have the same shape
 * as the English ones, or the type check fails.
 */
export function messages<Texts extends object>(en: Texts, ko: NoInfer<Texts>): Texts {
  return new Proxy(en, { get: (_, key) => Reflect.get(language.value === "ko" ? ko : en, key) });
}

/** Picks the current language from a bilingual phrase, such as one from the core, and applies the cell numbering. */
export const localize = (phrase: Record<Language, string>): string => renumbered(phrase[language.value]);

/** Formats an English count with its noun: "1 case", "2 cases". */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
