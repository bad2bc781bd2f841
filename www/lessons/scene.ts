// What a built-in lesson is made of.
//
// Every number that a text states is written `{fact=value}`, and a test checks it against the core:
// `answer`; `count`, `at` and `entered` at the end or `@step`; `step`; `turn@index`;
// `launches`, `plain` and `orbit` for the cost of the search. Digits in `code` are notation.
import type { Caption, Launch, Question } from "../generated/core";
import type { Part } from "../inside/panel";

export interface Scene extends Record<"en" | "ko", Pick<Caption, "title" | "text"> & Partial<Caption>> {
  /** A judge's input, with a slash for each line break. */
  text: string;
  launch?: Launch;
  step?: number;
  ask?: Question;
  shows?: Part[];
}

export const FACT = /\{([a-z]+)(?:@(\d+))?=([^}]+)\}/g;

export const withFacts = (text: string): string =>
  text.replace(FACT, (_, _fact, _where, value: string) => value.replace(/\B(?=\d{3}$)/, ","));
