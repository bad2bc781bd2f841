// The module of the first screen. It is compiled once; workers are handed the compiled module.

import * as glue from "../generated/core";
import coreUrl from "../generated/core_bg.wasm?url";
import { guarded } from "./guard";
import type { Jobs } from "./jobs";
import { Runner } from "./runner";
import type { Limits } from "./types";
import CoreWorker from "./worker?worker";

export const core = guarded(glue);

let compiled: WebAssembly.Module;
let known: Limits | undefined;

/** Asked for once, since they never change. */
export function limits(): Limits {
  known ??= core.limits();
  return known;
}

export const runner = new Runner<Jobs>(
  core,
  () => new CoreWorker(),
  () => compiled,
);

export async function compile(url: string): Promise<WebAssembly.Module> {
  // Streaming would need the right content type, which not every static host sends.
  return WebAssembly.compile(await (await fetch(url)).arrayBuffer());
}

export async function loadCore(): Promise<void> {
  compiled = await compile(coreUrl);
  await glue.default({ module_or_path: compiled });
}
