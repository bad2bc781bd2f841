// A short text that differs whenever two boards do. It tells an edit from a look, and one tab's version from another's.

import type { Doc } from "../engine/types";
import { courseOf, puzzleOf } from "./activity";

// Two 32-bit multiplicative hashes side by side. Bytes and texts have a loop each, since one for both is far slower.
const mixOne = (sum: number, unit: number): number => Math.imul(sum ^ unit, 0x01000193);
const mixOther = (sum: number, unit: number): number => Math.imul((sum << 5) ^ (sum >>> 27) ^ unit, 0x9e3779b1 | 0);
const spell = (one: number, other: number): string => `${(one >>> 0).toString(36)}-${(other >>> 0).toString(36)}`;
const START = 0x811c9dc5 | 0;

function hashBytes(bytes: Uint8Array): string {
  let one = START;
  let other = bytes.length;
  for (let index = 0; index < bytes.length; index++) {
    one = mixOne(one, bytes[index] as number);
    other = mixOther(other, bytes[index] as number);
  }
  return spell(one, other);
}

/** From this length on, an ASCII text is hashed sooner as its bytes, which give the same. */
const LONG = 10_000;

function hashText(text: string): string {
  const bytes = text.length < LONG ? undefined : new TextEncoder().encode(text);
  if (bytes?.length === text.length) return hashBytes(bytes);
  let one = START;
  let other = text.length;
  for (let index = 0; index < text.length; index++) {
    one = mixOne(one, text.charCodeAt(index));
    other = mixOther(other, text.charCodeAt(index));
  }
  return spell(one, other);
}

/** Values never change, so the large ones are hashed once. */
const known = new WeakMap<object, string>();

export function hashOf(value: unknown): string {
  if (typeof value !== "object" || value === null) return hashText(String(value));
  const parts = (): string[] =>
    Array.isArray(value)
      ? value.map(hashOf)
      : Object.entries(value)
          .flatMap(([name, part]) => (part === undefined ? [] : name + hashOf(part)))
          .sort();
  const found = known.get(value) ?? (value instanceof Uint8Array ? hashBytes(value) : hashText(parts().join()));
  known.set(value, found);
  return found;
}

/** The step, launch, selected case, question and mistakes are ways of looking at a board, and are left out. */
export const fingerprintOf = ({ doc, draft }: { doc: Doc; draft?: { source: object } }): string =>
  hashOf([doc.cases, doc.expected, doc.caption, puzzleOf(doc), courseOf(doc), draft?.source]);
