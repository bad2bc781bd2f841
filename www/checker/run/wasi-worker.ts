// Runs a compiled C or C++ program. An endless loop means terminating this worker, so the compiler has a separate one.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { expose } from "comlink";
import type { Ending, RunResult, Task } from "../wasm";

const TOO_MUCH_OUTPUT = new Error("flood");

const wasiRunner = {
  /** Does nothing. The caller awaits it so that the worker's start-up does not count towards the time limit. */
  wake(): void {},

  run(module: WebAssembly.Module, inputFile: string | undefined, { input, maxOutput, maxErrors }: Task): RunResult {
    const [file, texts] = [new File(new TextEncoder().encode(input)), ["", ""]];
    const sinks = [maxOutput, maxErrors].map((most, index) => {
      const decoder = new TextDecoder();
      return new ConsoleStdout((bytes) => {
        if ((texts[index]?.length ?? 0) < most) texts[index] += decoder.decode(bytes, { stream: true });
        else if (index === 0) throw TOO_MUCH_OUTPUT;
      });
    });
    const folder = new PreopenDirectory(".", new Map(inputFile ? [[inputFile, file]] : []));
    const wasi = new WASI(["main"], [], [new OpenFile(file), ...sinks, folder], { debug: false });
    const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi.wasiImport });
    const started = performance.now();
    let [ending, reason]: [Ending, string] = ["finished", ""];
    try {
      const status = wasi.start(instance as Parameters<WASI["start"]>[0]);
      if (status !== 0) [ending, reason] = ["crashed", `exit status ${status}\n`];
    } catch (thrown) {
      const isTrap = thrown instanceof WebAssembly.RuntimeError || !/stack|recursion/i.test(String(thrown));
      [ending, reason] =
        thrown === TOO_MUCH_OUTPUT ? ["flooded", ""] : [isTrap ? "crashed" : "too-deep", `${thrown}\n`];
    }
    const [output = "", errors = ""] = texts;
    return { ending, output, errors: errors + reason, milliseconds: Math.ceil(performance.now() - started) };
  },
};

export type WasiRunner = typeof wasiRunner;
expose(wasiRunner);
