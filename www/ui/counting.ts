// The setting for whether rows and columns are numbered from 0 or from 1. It only affects what is displayed:
// coordinates in the code always start at 1.

import { computed, signal } from "@preact/signals";
import { readStorage, writeStorage } from "./storage";

const chosen = signal(readStorage("local", "count-from") === "0" ? 0 : 1);
/** Overrides the setting while the path of the user's program is shown, so that cell numbers match that program's. */
const programNumbering = signal<{ first: number; isTransposed: boolean }>();
/** Overrides it too while the open game's input counts cells from 0, so that the board matches the input. */
export const inputCountsFromZero = signal(false);

export const countsFrom = computed(
  () => programNumbering.value?.first ?? (inputCountsFromZero.value ? 0 : chosen.value),
);

export function countAs(numbering?: typeof programNumbering.value): void {
  programNumbering.value = numbering;
}

export function countFrom(first: number): void {
  countAs();
  chosen.value = first;
  writeStorage("local", "count-from", String(first));
}

/** These two convert a row or column between the code's 1-based coordinates and the numbering that the user sees. */
export const shownIndex = (index: number): number => index - 1 + countsFrom.value;
export const typedIndex = (shown: number): number => shown + 1 - countsFrom.value;

/** Formats a cell as "(2, 3)", with a no-break space so that it never wraps. */
export const showPoint = ({ row, column }: { row: number; column: number }): string =>
  `(${(programNumbering.value?.isTransposed ? [column, row] : [row, column]).map(shownIndex).join(",\u00a0")})`;

/** Rewrites `(2, 3)`, `row 2` and `2행` in a built-in text, which counts from 1, in the numbering that the user sees. */
export const renumbered = (text: string): string =>
  text
    .replace(/\((\d+), (\d+)\)/g, (_, row, column) => showPoint({ row: Number(row), column: Number(column) }))
    .replace(
      /\b(row )(\d+)|(\d+)(행)/g,
      (_, before = "", en, ko, after = "") => before + shownIndex(Number(en ?? ko)) + after,
    );
