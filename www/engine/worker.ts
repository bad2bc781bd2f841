import { expose, transfer } from "comlink";
import * as glue from "../generated/core";
import { attempt, type Jobs, type Outcome } from "./jobs";

/** The buffers of the typed arrays in a result, which can be handed over without a copy. */
function buffers(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return value?.constructor === Object ? Object.values(value).flatMap(buffers) : [];
}

/** A trap is thrown, and costs this worker. */
function work(module: WebAssembly.Module, name: keyof Jobs, args: unknown[]): Outcome<unknown> {
  glue.initSync({ module });
  // biome-ignore lint/performance/noDynamicNamespaceImportAccess: the worker uses most of the module
  const outcome = attempt(() => Reflect.apply(glue[name], undefined, args));
  return transfer(outcome, buffers(outcome));
}

export type Work = typeof work;
expose(work);
