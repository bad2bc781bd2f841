// Fingerprints are short hashes of a board's content. They show whether a board was edited or only viewed, and whether
// two tabs have the same version.
// Fingerprints are stored in users' browsers, and `hashOf` hashes property names as well as values. So the serialised
// field names of Document, and of the types inside it, must not change.

import type { Doc } from "../engine/types";
import { courseOf, puzzleOf } from "./activity";

// The hash is two 32-bit multiplicative hashes side by side. Bytes and strings have separate loops, because one loop
// for both is far slower.
const mixOne = (sum: number, unit: number): number => Math.imul(sum ^ unit, 0x01000193);
const mixOther = (sum: number, unit: number): number => Math.imul((sum << 5) ^ (sum >>> 27) ^ unit, 0x9e3779b1 | 0);
const formatHash = (one: number, other: number): string => `${(one >>> 0).toString(36)}-${(other >>> 0).toString(36)}`;
const START = 0x811c9dc5 | 0;

function hashBytes(bytes: Uint8Array): string {
  let one = START;
  let other = bytes.length;
  for (let index = 0; index < bytes.length; index++) {
    one = mixOne(one, bytes[index] as number);
    other = mixOther(other, bytes[index] as number);
  }
  return formatHash(one, other);
}

/** From this length on, it is faster to hash an ASCII string as bytes, which gives the same result. */
const MIN_LENGTH_AS_BYTES = 10_000;

function hashText(text: string): string {
  const bytes = text.length < MIN_LENGTH_AS_BYTES ? undefined : new TextEncoder().encode(text);
  if (bytes?.length === text.length) return hashBytes(bytes);
  let one = START;
  let other = text.length;
  for (let index = 0; index < text.length; index++) {
    one = mixOne(one, text.charCodeAt(index));
    other = mixOther(other, text.charCodeAt(index));
  }
  return formatHash(one, other);
}

/** Caches hashes by object identity. The values are never mutated, so a large one is hashed only once. */
const cache = new WeakMap<object, string>();

export function hashOf(value: unknown): string {
  if (typeof value !== "object" || value === null) return hashText(String(value));
  const parts = (): string[] =>
    Array.isArray(value)
      ? value.map(hashOf)
      : Object.entries(value)
          .flatMap(([name, part]) => (part === undefined ? [] : name + hashOf(part)))
          .sort();
  const found = cache.get(value) ?? (value instanceof Uint8Array ? hashBytes(value) : hashText(parts().join()));
  cache.set(value, found);
  return found;
}

/**
 * Hashes a board's content. The step, launch, selected case, question and mistakes only affect how the board is viewed,
 * so they are left out.
 */
export const fingerprintOf = ({ doc, draft }: { doc: Doc; draft?: { source: object } }): string =>
  hashOf([doc.cases, doc.expected, doc.caption, puzzleOf(doc), courseOf(doc), draft?.source]);
