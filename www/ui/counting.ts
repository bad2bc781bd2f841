// Whether rows and columns are counted from 0 or from 1. Only what is shown follows it: values always count from 1.

import { computed, signal } from "@preact/signals";
import { readStorage, writeStorage } from "./storage";

const chosen = signal(readStorage("local", "count-from") === "0" ? 0 : 1);
/** While a program's own path is shown, cells are numbered as that program numbers them. */
const borrowed = signal<{ first: number; isTransposed: boolean }>();
export const countsFrom = computed(() => borrowed.value?.first ?? chosen.value);

export function countAs(numbering?: typeof borrowed.value): void {
  borrowed.value = numbering;
}

export function countFrom(first: number): void {
  countAs();
  chosen.value = first;
  writeStorage("local", "count-from", String(first));
}

/** A row or column as it is shown, and one that the user typed as a value. */
export const shownIndex = (index: number): number => index - 1 + countsFrom.value;
export const typedIndex = (shown: number): number => shown + 1 - countsFrom.value;

/** A cell's two numbers stay on one line. */
export const showPoint = ({ row, column }: { row: number; column: number }): string =>
  `(${(borrowed.value?.isTransposed ? [column, row] : [row, column]).map(shownIndex).join(",\u00a0")})`;

/** One of our own texts, which write `(2, 3)`, `row 2` and `2행` counting from 1. */
export const renumbered = (text: string): string =>
  text
    .replace(/\((\d+), (\d+)\)/g, (_, row, column) => showPoint({ row: Number(row), column: Number(column) }))
    .replace(
      /\b(row )(\d+)|(\d+)(행)/g,
      (_, before = "", en, ko, after = "") => before + shownIndex(Number(en ?? ko)) + after,
    );
