// Tells work that fits in a frame from work that does not.

import { core } from "./core";
import { attempt } from "./jobs";
import type { Case, Weight } from "./types";

/** A 200×200 board: above it, work may exceed a frame and text takes too long to lay out. */
const LIGHT_VALUES = 200 * 200;
const LIGHT_STEPS = 4 * LIGHT_VALUES;
export const LIGHT_TEXT = 3 * LIGHT_VALUES;
const weights = new WeakMap<Case, Weight | undefined>();

export function exceeds(cases: Case[], measure: keyof Weight, limit: number): boolean {
  let total = 0;
  return cases.some((packed) => {
    const weight = weights.get(packed) ?? attempt(() => core.weigh(packed)).value;
    weights.set(packed, weight);
    total += Math.max(weight?.[measure] ?? 0, 20);
    return total > limit;
  });
}

export const isLongText = (cases: Case[]): boolean => exceeds(cases, "values", LIGHT_VALUES);
/** Whether playing these cases so many times is. */
export const isHeavy = (cases: Case[], times = 1): boolean => exceeds(cases, "steps", LIGHT_STEPS / times);
/** A mistaken program's outcome takes playing every launch. */
export const isOutcomeHeavy = (cases: Case[]): boolean => isHeavy(cases, 50);
