// Whether rows and columns are counted from 0 or from 1. Only what is shown follows it: values always count from 1.

import { type ReadonlySignal, signal } from "@preact/signals";
import { keep, load } from "./storage";

const chosen = signal(load("local", "count-from") === "0" ? 0 : 1);
export const countsFrom: ReadonlySignal<number> = chosen;

export function countFrom(first: number): void {
  chosen.value = first;
  keep("local", "count-from", String(first));
}

/** A row or column as it is shown, and one that the user typed as a value. */
export const shownIndex = (index: number): number => index - 1 + countsFrom.value;
export const typedIndex = (shown: number): number => shown + 1 - countsFrom.value;

/** A cell's two numbers stay on one line. */
export const showPoint = ({ row, column }: { row: number; column: number }): string =>
  `(${shownIndex(row)},\u00a0${shownIndex(column)})`;

/** One of our own texts, which write `(2, 3)`, `row 2` and `2행` counting from 1. */
export const recounted = (text: string): string =>
  text
    .replace(/\((\d+), (\d+)\)/g, (_, row, column) => showPoint({ row: Number(row), column: Number(column) }))
    .replace(
      /\b(row )(\d+)|(\d+)(행)/g,
      (_, before = "", en, ko, after = "") => before + shownIndex(Number(en ?? ko)) + after,
    );
