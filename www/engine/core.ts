// Loads the Rust core and gives the page access to it. The WebAssembly module is compiled once and passed to workers.

import * as glue from "../generated/core";
import coreUrl from "../generated/core_bg.wasm?url";
import { guarded } from "./guard";
import { JobRunner } from "./runner";
import type { Limits } from "./types";
import CoreWorker from "./worker?worker";

export type Core = typeof glue;
export const core = guarded(glue);

let compiled: WebAssembly.Module;
let cachedLimits: Limits | undefined;

/** Returns the core's limits. They never change, so they are cached. */
export function limits(): Limits {
  cachedLimits ??= core.limits();
  return cachedLimits;
}

export const runner = new JobRunner(
  core,
  () => new CoreWorker(),
  () => compiled,
);

export async function compile(url: string): Promise<WebAssembly.Module> {
  // compileStreaming needs the right content type, which not every static host sends.
  return WebAssembly.compile(await (await fetch(url)).arrayBuffer());
}

export async function loadCore(): Promise<void> {
  compiled = await compile(coreUrl);
  await glue.default({ module_or_path: compiled });
}
