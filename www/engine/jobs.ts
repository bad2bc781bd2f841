// A job is a call to the core that may take longer than a frame. It can run in the page or in the worker.
import type * as core from "../generated/core";
import type { CoreError } from "./types";

export type Jobs = typeof core;
export type JobName = keyof Jobs;
export type JobArguments<Name extends JobName> = Parameters<Jobs[Name]>;
export type JobResult<Name extends JobName> = CallResult<ReturnType<Jobs[Name]>>;

/** Bad input is a result like any other. */
export type CallResult<T> = { value: T; error?: undefined } | { value?: undefined; error: CoreError };

export const isCoreError = (thrown: unknown): thrown is CoreError => thrown instanceof Object && "kind" in thrown;

/** The outcome of a call to the core. Only what is no refusal is thrown. */
export function attempt<T>(call: () => T): CallResult<T> {
  try {
    return { value: call() };
  } catch (thrown) {
    if (isCoreError(thrown)) return { error: thrown };
    throw thrown;
  }
}
