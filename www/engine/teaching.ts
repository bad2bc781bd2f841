// The second WebAssembly module, with mistakes, puzzles, homework and the long searches. The first screen does not load
// it, so whatever uses it must wait for `loadTeaching` first.

import * as glue from "../generated/teaching";
import moduleUrl from "../generated/teaching_bg.wasm?url";
import { compile } from "./core";
import { guarded } from "./guard";
import { JobRunner } from "./runner";
import TeachingWorker from "./teaching-worker?worker";

export type Teaching = typeof glue;
export const teaching = guarded(glue);

let compiled: WebAssembly.Module;
let loading: Promise<WebAssembly.Module> | undefined;

export const newTeachingWorker = (): Worker => new TeachingWorker();

/** These jobs can take many seconds. In a worker of their own, they do not delay the answer for the current board. */
export const slowRunner = new JobRunner(teaching, newTeachingWorker, () => compiled);

async function load(): Promise<WebAssembly.Module> {
  compiled = await compile(moduleUrl);
  await glue.default({ module_or_path: compiled });
  return compiled;
}

/** After a failed download, the next call tries again. */
export function loadTeaching(): Promise<WebAssembly.Module> {
  loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
