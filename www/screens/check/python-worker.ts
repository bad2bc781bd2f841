import { expose } from "comlink";
import type { loadPyodide } from "pyodide";
import type { Ending, Ran, Task } from "../../engine/types";
import harness from "./harness.py?raw";

type Run = (
  source: string,
  input: string,
  mostOutput: number,
  watch: (isOn: boolean) => void,
) => { toJs(): [Ending, string, string]; destroy(): void };

const SIGINT = 2;
/** A program that swallows the interrupt gets another after this many milliseconds. */
const REPEAT = 50;

let run: Run | undefined;
let deadline = Infinity;

// Python polls this for Ctrl-C. A getter stands in for shared memory, which a static host cannot switch on.
const interrupts = {
  get 0(): number {
    if (performance.now() < deadline) return 0;
    deadline = performance.now() + REPEAT;
    return SIGINT;
  },
  set 0(_: number) {},
};

const python = {
  async load(indexURL: string): Promise<void> {
    if (run) return;
    const module: { loadPyodide: typeof loadPyodide } = await import(/* @vite-ignore */ `${indexURL}pyodide.mjs`);
    const pyodide = await module.loadPyodide({ indexURL });
    pyodide.runPython(harness);
    pyodide.setInterruptBuffer(interrupts as unknown as Int32Array);
    run = pyodide.globals.get("run");
  },

  run(source: string, { input, milliseconds, mostOutput }: Task): Ran {
    const started = performance.now();
    const result = (run as Run)(source, input, mostOutput, (isOn) => {
      deadline = isOn ? performance.now() + milliseconds : Infinity;
    });
    const [ending, output, errors] = result.toJs();
    result.destroy();
    return { ending, output, errors, milliseconds: Math.ceil(performance.now() - started) };
  },
};

export type Python = typeof python;
expose(python);
