// A text that is too long to lay out is shown and edited one excerpt at a time.

import { MAX_LIGHT_TEXT } from "../../engine/workload";
import type { Typing } from "../../work/reader";

/** Pasting lines over at least this fraction of the text replaces most of it, so it counts as a new input. */
const MIN_REPLACED_FRACTION = 0.5;
/** An excerpt starts a tenth of its length before its target, so that the target has some context above it. */
const CONTEXT_DIVISOR = 10;

/** Layout takes time for each character and for each line, so an excerpt is limited to roughly this many of each. */
const [MAX_LENGTH, MAX_LINES] = [MAX_LIGHT_TEXT / 3, 400];
/** The minimum length. Both ends may move back to a line break, and the excerpt must still contain its target. */
const MIN_LENGTH = 3_000;
/** An excerpt is cut at a line break if there is one within this fraction of its length, so that lines stay whole. */
const LINE_BREAK_TOLERANCE = 0.1;
/** A text up to this many excerpts long, and within `MAX_LIGHT_TEXT`, is shown whole, which is easier to edit. */
const MAX_EXCERPTS_SHOWN_WHOLE = 8;

/** The part of `whole` from offset `start` to `end`. It begins on `line`, counted from 0. */
export interface Excerpt {
  whole: string;
  start: number;
  end: number;
  line: number;
}

export const textOf = ({ whole, start, end }: Excerpt): string => whole.slice(start, end);
export const isWhole = ({ whole, start, end }: Excerpt): boolean => end - start === whole.length;

export function offsetOf(text: string, line: number): number {
  let offset = 0;
  for (let passed = 0; passed < line; passed++) offset = text.indexOf("\n", offset) + 1 || text.length;
  return offset;
}

export function lineAt(text: string, offset: number): number {
  let line = 0;
  for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return line;
}

/** Chooses the length of an excerpt from the average length of the text's first lines. */
function lengthFor(whole: string): number {
  const sample = whole.slice(0, MAX_LIGHT_TEXT);
  const ofLines = Math.round((MAX_LINES * sample.length) / (lineAt(sample, sample.length) + 1));
  return Math.min(MAX_LENGTH, Math.max(ofLines, MIN_LENGTH));
}

const fitsWhole = (text: string): boolean =>
  text.length <= Math.min(MAX_LIGHT_TEXT, MAX_EXCERPTS_SHOWN_WHOLE * lengthFor(text));

/** Returns the excerpt that starts at roughly offset `from`. */
export function excerptFrom(whole: string, from: number): Excerpt {
  if (fitsWhole(whole)) return { whole, start: 0, end: whole.length, line: 0 };
  const length = lengthFor(whole);
  const lineStart = (offset: number): number => {
    const start = whole.lastIndexOf("\n", offset) + 1;
    return offset - start < LINE_BREAK_TOLERANCE * length ? start : offset;
  };
  const start = from > 0 ? lineStart(from) : 0;
  const end = start + length < whole.length ? lineStart(start + length) : whole.length;
  return { whole, start, end, line: lineAt(whole, start) };
}

export const excerptAround = (whole: string, offset: number): Excerpt =>
  excerptFrom(whole, offset - Math.round(lengthFor(whole) / CONTEXT_DIVISOR));
export const excerptBefore = ({ whole, start }: Excerpt): Excerpt =>
  excerptFrom(whole, start - Math.floor((1 - 2 * LINE_BREAK_TOLERANCE) * lengthFor(whole)));

/**
 * Classifies the edit that changed the text box to `value`, and returns the updated excerpt. `selected` is the fraction
 * of the text that was selected beforehand. Replacing all of the text counts as a new input, and so does pasting
 * several lines over most of it.
 */
export function edited(before: Excerpt, value: string, selected: number): { excerpt: Excerpt; typing: Typing } {
  const old = textOf(before);
  let [head, tail] = [0, 0];
  const most = Math.min(old.length, value.length);
  while (head < most && old[head] === value[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === value.at(-1 - tail)) tail++;
  const inserted = value.slice(head, value.length - tail);
  const isPastedOver = selected >= MIN_REPLACED_FRACTION && isWhole(before) && inserted.trim().includes("\n");
  const isNew = selected === 1 || isPastedOver || !old.trim() || !value.trim();
  const typing = isNew ? "new" : inserted.length <= 1 ? "key" : "edit";

  // Replacing a whole excerpt replaces the whole input, unless most of it is unchanged, which means a correction.
  const { whole, start, end, line } = selected === 1 && 2 * (head + tail) < old.length ? excerptFrom("", 0) : before;
  const next = whole.slice(0, start) + value + whole.slice(end);
  const fits = fitsWhole(value);
  return { typing, excerpt: fits ? { whole: next, start, end: start + value.length, line } : excerptFrom(next, start) };
}

/** Returns the text that replaced the selection to turn `before` into `after`, but only if it has several lines. */
export function pastedLines(before: string, after: string, [start, end]: [number, number]): string | undefined {
  const [head, tail] = [before.slice(0, start), before.slice(end)];
  const inserted = after.slice(head.length, after.length - tail.length);
  return after === head + inserted + tail && inserted.trim().includes("\n") ? inserted : undefined;
}
