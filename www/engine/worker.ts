// The worker that runs the core's slow calls. Each call brings the compiled WebAssembly module with it.

import { expose, transfer } from "comlink";
import * as glue from "../generated/core";
import type { Jobs } from "./jobs";
import { attempt, type CallResult, type JobName } from "./jobs";

const core: Jobs = glue;

/** Collects the buffers of the typed arrays in a result, so that they can be transferred instead of copied. */
function buffers(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return value?.constructor === Object ? Object.values(value).flatMap(buffers) : [];
}

/** Runs one job. A WebAssembly trap propagates to the caller, which then replaces this worker. */
function work(
  module: WebAssembly.Module,
  name: JobName,
  args: unknown[],
): { outcome: CallResult<unknown>; memoryBytes: number } {
  const { memory } = core.initSync({ module });
  const outcome = attempt(() => Reflect.apply(core[name], undefined, args));
  return transfer({ outcome, memoryBytes: memory.buffer.byteLength }, buffers(outcome));
}

export type Work = typeof work;
expose(work);
