// The worker's side of a job, for either module.

import { expose, transfer } from "comlink";
import { attempt, type Calls, type Outcome } from "./jobs";

/** A trap is thrown, and costs the worker. */
export type Work = (module: WebAssembly.Module, name: string, args: unknown[]) => Outcome<unknown>;

/** The buffers of the typed arrays in a result, which can be handed over without a copy. */
function buffers(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return value?.constructor === Object ? Object.values(value).flatMap(buffers) : [];
}

export function serve(start: (options: { module: WebAssembly.Module }) => unknown, jobs: Calls): void {
  const work: Work = (module, name, args) => {
    start({ module });
    const outcome = attempt(() => Reflect.apply(jobs[name] as Calls[string], undefined, args));
    return transfer(outcome, buffers(outcome));
  };
  expose(work);
}
