// The worker that runs the core's slow calls. It is handed the compiled module with each call.

import { expose, transfer } from "comlink";
import * as glue from "../generated/core";
import type { Jobs } from "./jobs";
import { attempt, type CallResult, type JobName } from "./jobs";

const core: Jobs = glue;

/** The buffers of the typed arrays in a result, which can be handed over without a copy. */
function buffers(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return value?.constructor === Object ? Object.values(value).flatMap(buffers) : [];
}

/** A WebAssembly trap is thrown on, and the caller then replaces this worker. */
function work(module: WebAssembly.Module, name: JobName, args: unknown[]): CallResult<unknown> {
  core.initSync({ module });
  const outcome = attempt(() => Reflect.apply(core[name], undefined, args));
  return transfer(outcome, buffers(outcome));
}

export type Work = typeof work;
expose(work);
