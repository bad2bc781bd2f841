// A short text that differs whenever two boards do. It tells an edit from a look, and one tab's version from another's.

import type { Doc } from "../engine/types";
import { courseOf, puzzleOf } from "./activity";

/** Two 32-bit multiplicative hashes side by side. */
function hash(units: Uint8Array | string): string {
  let [one, other] = [0x811c9dc5, units.length];
  for (let index = 0; index < units.length; index++) {
    const unit = typeof units === "string" ? units.charCodeAt(index) : (units[index] ?? 0);
    one = Math.imul(one ^ unit, 0x01000193);
    other = Math.imul((other << 5) ^ (other >>> 27) ^ unit, 0x9e3779b1);
  }
  return `${(one >>> 0).toString(36)}-${(other >>> 0).toString(36)}`;
}

/** Values never change, so the large ones are hashed once. */
const known = new WeakMap<object, string>();

export function digest(value: unknown): string {
  if (typeof value !== "object" || value === null) return hash(String(value));
  const parts = (): string[] =>
    Array.isArray(value)
      ? value.map(digest)
      : Object.entries(value)
          .flatMap(([name, part]) => (part === undefined ? [] : name + digest(part)))
          .sort();
  const found = known.get(value) ?? hash(value instanceof Uint8Array ? value : parts().join());
  known.set(value, found);
  return found;
}

/** The step, launch, selected case, question and mistakes are ways of looking at a board, and are left out. */
export const printOf = ({ doc, draft }: { doc: Doc; draft?: { source: object } }): string =>
  digest([doc.cases, doc.expected, doc.caption, puzzleOf(doc), courseOf(doc), draft?.source]);
