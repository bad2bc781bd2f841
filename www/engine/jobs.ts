// A job is a call to the core that may take longer than a frame. It can run on the main thread or in a worker.
import type * as core from "../generated/core";
import type { CoreError } from "./types";

export type Jobs = typeof core;
export type JobName = keyof Jobs;
export type JobArguments<Name extends JobName> = Parameters<Jobs[Name]>;
export type JobResult<Name extends JobName> = CallResult<ReturnType<Jobs[Name]>>;

/** Either a value or an error from the core. Invalid input is returned as a result instead of being thrown. */
export type CallResult<T> = { value: T; error?: undefined } | { value?: undefined; error: CoreError };

export const isCoreError = (thrown: unknown): thrown is CoreError => thrown instanceof Object && "kind" in thrown;

/** Calls the core and returns a CoreError as a result. Any other exception is rethrown. */
export function attempt<T>(call: () => T): CallResult<T> {
  try {
    return { value: call() };
  } catch (thrown) {
    if (isCoreError(thrown)) return { error: thrown };
    throw thrown;
  }
}
