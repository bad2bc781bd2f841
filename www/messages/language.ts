// The page's language, and the way that each feature states its texts in both.
import { effect, signal } from "@preact/signals";
import { load, store } from "../document/storage";

export type Language = "en" | "ko";

const isLanguage = (code?: string): code is Language => code === "en" || code === "ko";
const preferred = [load("local", "language"), ...navigator.languages.map((tag) => tag.slice(0, 2))].find(isLanguage);

export const language = signal<Language>(preferred ?? "en");

effect(() => {
  document.documentElement.lang = language.value;
});

export function switchLanguage(): void {
  language.value = language.value === "en" ? "ko" : "en";
  store("local", "language", language.value);
}

/** Texts that follow the language. The Korean must have the shape of the English, or the type check fails. */
export function messages<Texts extends object>(en: Texts, ko: NoInfer<Texts>): Texts {
  return new Proxy(en, { get: (_, key) => Reflect.get(language.value === "ko" ? ko : en, key) });
}

/** "1 case", "2 cases". */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
