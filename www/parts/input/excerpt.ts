// A text too long to lay out is shown, and edited, a part at a time.

import { MAX_LIGHT_TEXT } from "../../engine/workload";
import type { Typing } from "../../work/reader";

/** Laying out takes time for each character and for each line, so a part has at most about so many of either. */
const [LENGTH, LINES] = [MAX_LIGHT_TEXT / 3, 400];
/** Both its ends may move back to a line break, and it must still reach past the place that it was made for. */
const SHORTEST = 3_000;
/** A part ends at a line break if there is one within this share of its length. */
const NEAR = 0.1;
/** A light text of up to so many parts is shown whole. */
const WHOLE = 8;

/** The part of `whole` from `start` to `end`, which begins on `line`, counted from 0. */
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

/** Of a part, by how long the text's first lines are. */
function lengthFor(whole: string): number {
  const sample = whole.slice(0, MAX_LIGHT_TEXT);
  const ofLines = Math.round((LINES * sample.length) / (lineAt(sample, sample.length) + 1));
  return Math.min(LENGTH, Math.max(ofLines, SHORTEST));
}

const fitsWhole = (text: string): boolean => text.length <= Math.min(MAX_LIGHT_TEXT, WHOLE * lengthFor(text));

/** The part that starts at about `from`. */
export function excerptFrom(whole: string, from: number): Excerpt {
  if (fitsWhole(whole)) return { whole, start: 0, end: whole.length, line: 0 };
  const length = lengthFor(whole);
  const lineStart = (offset: number): number => {
    const start = whole.lastIndexOf("\n", offset) + 1;
    return offset - start < NEAR * length ? start : offset;
  };
  const start = from > 0 ? lineStart(from) : 0;
  const end = start + length < whole.length ? lineStart(start + length) : whole.length;
  return { whole, start, end, line: lineAt(whole, start) };
}

export const excerptAround = (whole: string, offset: number): Excerpt =>
  excerptFrom(whole, offset - Math.round(lengthFor(whole) / 10));
export const excerptBefore = ({ whole, start }: Excerpt): Excerpt =>
  excerptFrom(whole, start - Math.floor((1 - 2 * NEAR) * lengthFor(whole)));

/**
 * What the user did to make the box hold `value`. `selected` is the part of it, from 0 to 1, that was selected before.
 * Anything put in place of everything makes a new input, and so do lines pasted over most of it.
 */
export function edited(before: Excerpt, value: string, selected: number): { excerpt: Excerpt; typing: Typing } {
  const old = textOf(before);
  let [head, tail] = [0, 0];
  const most = Math.min(old.length, value.length);
  while (head < most && old[head] === value[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === value.at(-1 - tail)) tail++;
  const inserted = value.slice(head, value.length - tail);
  const isPastedOver = selected >= 0.5 && isWhole(before) && inserted.trim().includes("\n");
  const isNew = selected === 1 || isPastedOver || !old.trim() || !value.trim();
  const typing = isNew ? "new" : inserted.length <= 1 ? "key" : "edit";

  // A part that comes back much as it was is a correction, not the whole input.
  const { whole, start, end, line } = selected === 1 && 2 * (head + tail) < old.length ? excerptFrom("", 0) : before;
  const next = whole.slice(0, start) + value + whole.slice(end);
  const fits = fitsWhole(value);
  return { typing, excerpt: fits ? { whole: next, start, end: start + value.length, line } : excerptFrom(next, start) };
}

/** What was put in place of the selection to make `before` into `after`, if that is several lines. */
export function pastedLines(before: string, after: string, [start, end]: [number, number]): string | undefined {
  const [head, tail] = [before.slice(0, start), before.slice(end)];
  const inserted = after.slice(head.length, after.length - tail.length);
  return after === head + inserted + tail && inserted.trim().includes("\n") ? inserted : undefined;
}
