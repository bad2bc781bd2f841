// The core's calls that can take longer than a frame. They run in the page or in the worker alike.
import { analyse, answers, decode, encode, type ReadError, read, write } from "../generated/core";

export const jobs = { analyse, answers, decode, encode, read, write };
export type Jobs = typeof jobs;

/** Bad input is a result like any other; only a real fault is thrown. */
export type Outcome<T> = { value: T; error?: undefined } | { value?: undefined; error: ReadError };

export function perform<Name extends keyof Jobs>(
  name: Name,
  args: Parameters<Jobs[Name]>,
): Outcome<ReturnType<Jobs[Name]>> {
  try {
    return { value: Reflect.apply(jobs[name], undefined, args) };
  } catch (thrown) {
    if (thrown instanceof Object && "problem" in thrown) return { error: thrown as ReadError };
    throw thrown;
  }
}
