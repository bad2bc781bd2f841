// A job is a call to the core that may take longer than a frame. It can run on the main thread or in a worker.
import type { CoreError } from "./types";

/** `Jobs` stands for the functions of one WebAssembly module. */
export type JobName<Jobs> = keyof Jobs & string;
export type JobArguments<Job> = Job extends (...args: infer Arguments) => unknown ? Arguments : never;
export type JobResult<Job> = CallResult<Job extends (...args: never[]) => infer Value ? Value : never>;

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
