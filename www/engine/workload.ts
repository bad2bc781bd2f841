// Tells work that fits in a frame from work that does not.

import { core } from "./core";
import { attempt } from "./jobs";
import type { Case, Workload } from "./types";

/** A 200×200 board: above it, work may exceed a frame and text takes too long to lay out. */
const MAX_LIGHT_VALUES = 200 * 200;
const MAX_LIGHT_STEPS = 4 * MAX_LIGHT_VALUES;
export const MAX_LIGHT_TEXT = 3 * MAX_LIGHT_VALUES;
const workloads = new WeakMap<Case, Workload | undefined>();

export function exceeds(cases: Case[], measure: keyof Workload, limit: number): boolean {
  let total = 0;
  return cases.some((packed) => {
    const weight = workloads.get(packed) ?? attempt(() => core.workload(packed)).value;
    workloads.set(packed, weight);
    total += Math.max(weight?.[measure] ?? 0, 20);
    return total > limit;
  });
}

export const isLongText = (cases: Case[]): boolean => exceeds(cases, "values", MAX_LIGHT_VALUES);
/** Whether playing these cases so many times is. */
export const isHeavy = (cases: Case[], times = 1): boolean => exceeds(cases, "steps", MAX_LIGHT_STEPS / times);
/** A mistaken program's outcome takes playing every launch. */
export const isOutcomeHeavy = (cases: Case[]): boolean => isHeavy(cases, 50);
