// The core's calls that can take longer than a frame. They run in the page or in the worker alike.

import type * as glue from "../generated/core";
import type { Refusal } from "./types";

export type Jobs = Pick<typeof glue, "solve" | "play" | "answers" | "decode" | "encode" | "readClean" | "write">;

/** Any module's calls, by name. */
export type Calls = Record<string, (...args: never[]) => unknown>;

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
