// Light work is done at once, so that its result is in the same frame. Heavy work goes to the worker.
import { type Case, weigh } from "../generated/core";
import { Helper } from "./helper";
import { type Jobs, type Outcome, perform } from "./jobs";
import { coreModule } from "./load";
import type { Work } from "./worker";
import CoreWorker from "./worker?worker";

const helper = new Helper<Work>(() => new CoreWorker());
/** How long to wait for the worker, and then for its replacement. */
const PATIENCE = [10_000, 60_000];

/** Calls `done` with the outcome: before returning, unless the work is heavy. */
export function run<Name extends keyof Jobs>(
  name: Name,
  args: Parameters<Jobs[Name]>,
  heavy: boolean,
  done: (outcome: Outcome<ReturnType<Jobs[Name]>>) => void,
): void {
  const attempt = (tries: number): void => {
    const patience = PATIENCE[tries];
    // Where no worker will run, a slow page is better than none.
    if (!heavy || patience === undefined) done(perform(name, args));
    else
      helper
        .call<unknown>((work) => work(coreModule, name, args), patience)
        .then(done as (outcome: unknown) => void, () => attempt(tries + 1));
  };
  attempt(0);
}

export function runAsync<Name extends keyof Jobs>(
  name: Name,
  args: Parameters<Jobs[Name]>,
  heavy: boolean,
): Promise<Outcome<ReturnType<Jobs[Name]>>> {
  return new Promise((resolve) => run(name, args, heavy, resolve));
}

/** Runs one task at a time. Of those asked for meanwhile, all but the newest are dropped. */
export function newestOnly(): (task: (finish: () => void) => void) => void {
  let busy = false;
  let waiting: ((finish: () => void) => void) | undefined;
  const next = (): void => {
    const task = waiting;
    waiting = undefined;
    busy = task !== undefined;
    task?.(next);
  };
  return (task) => {
    waiting = task;
    if (!busy) next();
  };
}

/** A 200×200 board: above it, work may exceed a frame and text takes too long to lay out. */
const LIGHT_VALUES = 200 * 200;
const LIGHT_STEPS = 4 * LIGHT_VALUES;
export const LIGHT_TEXT = 3 * LIGHT_VALUES;
const weights = new WeakMap<Case, Uint32Array>();

function exceeds(cases: Case[], measure: 0 | 1, limit: number): boolean {
  let total = 0;
  return cases.some((packed) => {
    const weight = weights.get(packed) ?? weigh(packed);
    weights.set(packed, weight);
    total += Math.max(weight[measure] ?? 0, 20);
    return total > limit;
  });
}

export const isLongText = (cases: Case[]): boolean => exceeds(cases, 0, LIGHT_VALUES);
export const isHeavy = (cases: Case[]): boolean => exceeds(cases, 1, LIGHT_STEPS);
