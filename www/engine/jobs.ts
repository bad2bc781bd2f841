// A job is a call to the core that may take longer than a frame. It can run in the page or in the worker.
import type * as core from "../generated/core";
import type { Refusal } from "./types";

export type Jobs = typeof core;
export type JobName = keyof Jobs;
export type JobArguments<Name extends JobName> = Parameters<Jobs[Name]>;
export type JobOutcome<Name extends JobName> = Outcome<ReturnType<Jobs[Name]>>;

/** Bad input is a result like any other. */
export type Outcome<T> = { value: T; error?: undefined } | { value?: undefined; error: Refusal };

export const isRefusal = (thrown: unknown): thrown is Refusal => thrown instanceof Object && "problem" in thrown;

/** The outcome of a call to the core. Only what is no refusal is thrown. */
export function attempt<T>(call: () => T): Outcome<T> {
  try {
    return { value: call() };
  } catch (thrown) {
    if (isRefusal(thrown)) return { error: thrown };
    throw thrown;
  }
}
