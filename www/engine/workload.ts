// Estimates whether a job is light enough to finish within one frame, or heavy enough to need a worker.

import { core } from "./core";
import { attempt } from "./jobs";
import type { Case, Workload } from "./types";

/** The number of values in a 200×200 board. Above it, a job may exceed a frame and text is too slow to lay out. */
const MAX_LIGHT_VALUES = 200 * 200;
/** Solving a board of that size can take one step for each cell in each of the four directions. */
const MAX_LIGHT_STEPS = 4 * MAX_LIGHT_VALUES;
/** The length of such a board as text, allowing two characters and a space for each value. */
export const MAX_LIGHT_TEXT = 3 * MAX_LIGHT_VALUES;
/** Every case counts as at least this much work, so that an input with very many tiny cases is heavy too. */
const MIN_CASE_WORKLOAD = 20;
/** A program with mistakes is simulated by playing every launch. This roughly estimates the slowdown. */
export const EVERY_LAUNCH_FACTOR = 50;

const workloads = new WeakMap<Case, Workload | undefined>();

/** Whether the total workload of the cases, counted in values or in steps, is above `limit`. */
export function exceeds(cases: Case[], measure: keyof Workload, limit: number): boolean {
  let total = 0;
  return cases.some((packed) => {
    const workload = workloads.get(packed) ?? attempt(() => core.workload(packed)).value;
    workloads.set(packed, workload);
    total += Math.max(workload?.[measure] ?? 0, MIN_CASE_WORKLOAD);
    return total > limit;
  });
}

export const isLongText = (cases: Case[]): boolean => exceeds(cases, "values", MAX_LIGHT_VALUES);
/** Whether simulating these cases `times` times may take longer than a frame. */
export const isHeavy = (cases: Case[], times = 1): boolean => exceeds(cases, "steps", MAX_LIGHT_STEPS / times);
/** Whether computing the answer of a program with mistakes may take longer than a frame. */
export const isOutcomeHeavy = (cases: Case[]): boolean => isHeavy(cases, EVERY_LAUNCH_FACTOR);
