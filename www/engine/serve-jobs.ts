// What a worker does: it runs the slow calls of one WebAssembly module. Each call brings the compiled module with it.

import { expose, transfer } from "comlink";
import { attempt, type CallResult } from "./jobs";

interface Glue {
  initSync(options: { module: WebAssembly.Module }): { memory: WebAssembly.Memory };
}

/** Runs one job. A WebAssembly trap propagates to the caller, which then replaces this worker. */
export type Work = (
  module: WebAssembly.Module,
  name: string,
  args: unknown[],
) => { outcome: CallResult<unknown>; memoryBytes: number };

/** Collects the buffers of the typed arrays in a result, so that they can be transferred instead of copied. */
function buffers(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return value?.constructor === Object ? Object.values(value).flatMap(buffers) : [];
}

export function serveJobs(glue: Glue): void {
  const work: Work = (module, name, args) => {
    const { memory } = glue.initSync({ module });
    const outcome = attempt(() => Reflect.apply(Reflect.get(glue, name), undefined, args));
    return transfer({ outcome, memoryBytes: memory.buffer.byteLength }, buffers(outcome));
  };
  expose(work);
}
