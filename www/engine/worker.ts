import { expose, transfer } from "comlink";
import { initSync } from "../generated/core";
import { type Jobs, type Outcome, perform } from "./jobs";

/** The buffers of the typed arrays in a result, which can be handed over without a copy. */
function buffers(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return value instanceof Object && !Array.isArray(value) ? Object.values(value).flatMap(buffers) : [];
}

function work(module: WebAssembly.Module, name: keyof Jobs, args: Parameters<Jobs[keyof Jobs]>): Outcome<unknown> {
  initSync({ module });
  const outcome = perform(name, args);
  return transfer(outcome, buffers(outcome));
}

export type Work = typeof work;
expose(work);
