import { expose } from "comlink";
import type { loadPyodide, PyodideAPI } from "pyodide";
import type { Build, Ending, RunResult, Task } from "../wasm";
import { downloadRuntime, type RuntimeFiles } from "./runtime-files";

const SIGINT = 2;
/** If the program catches the interrupt, it is interrupted again after this many milliseconds. */
const INTERRUPT_INTERVAL = 50;
/** The size in bytes of one page of WebAssembly memory. */
const PAGE_BYTES = 2 ** 16;

let pyodide: PyodideAPI;
let harness:
  | { prepare(source: string, ...settings: string[]): string; run(watch: (isOn: boolean) => void): Ending }
  | undefined;
let prepared: string | undefined;
let deadline = Infinity;

// Python polls this buffer for Ctrl-C. A getter replaces shared memory, which a static host cannot enable.
const interrupts = {
  get 0(): number {
    if (performance.now() < deadline) return 0;
    deadline = performance.now() + INTERRUPT_INTERVAL;
    return SIGINT;
  },
  set 0(_: number) {},
};

/**
 * Stops the memory from growing past `limit`, which Python reports as a `MemoryError`. Otherwise it could take 4 GB.
 */
function limitMemory(limit: number): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    if (this.buffer.byteLength + pages * PAGE_BYTES > limit) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

/** With these a program could reach the network, or the boards and files that the page has stored. */
const WAYS_OUT = [
  ...["indexedDB", "caches", "navigator", "BroadcastChannel", "webkitRequestFileSystem", "webkitRequestFileSystemSync"],
  ...[
    "fetch",
    "XMLHttpRequest",
    "WebSocket",
    "WebSocketStream",
    "WebTransport",
    "EventSource",
    "Worker",
    "importScripts",
  ],
];

/** Python can call any of this worker's JavaScript, and a teacher runs programs that others have written. */
function closeWaysOut(): void {
  for (let scope: object | null = globalThis; scope; scope = Object.getPrototypeOf(scope))
    for (const name of WAYS_OUT) Reflect.deleteProperty(scope, name);
}

const python = {
  async load(runtimeFiles: RuntimeFiles, memoryLimit: number, onProgress: (bytes: number) => void): Promise<void> {
    const [module]: [{ loadPyodide: typeof loadPyodide }, unknown] = await Promise.all([
      import(/* @vite-ignore */ `${runtimeFiles.folder}pyodide.mjs`),
      downloadRuntime(runtimeFiles, onProgress),
    ]);
    limitMemory(memoryLimit);
    pyodide = await module.loadPyodide({ indexURL: runtimeFiles.folder });
    pyodide.setInterruptBuffer(interrupts as unknown as Int32Array);
    closeWaysOut();
  },

  /** Compiles the program. Returns its syntax error, or an empty string if there is none. */
  prepare({ files: [own, program], arguments: settings }: Build): string {
    if (!harness) {
      pyodide.runPython(`${own?.[1]}\nstand_in()`);
      harness = { prepare: pyodide.globals.get("prepare"), run: pyodide.globals.get("run") };
    }
    const source = program?.[1] ?? "";
    const key = `${settings} ${source}`;
    const error = key === prepared ? "" : harness.prepare(source, ...settings);
    prepared = error ? undefined : key;
    return error;
  },

  run(build: Build, { input, milliseconds, maxOutput, maxErrors }: Task): RunResult {
    python.prepare(build);
    pyodide.FS.writeFile("gridstep.in", input);
    const started = performance.now();
    const watch = (isOn: boolean): void => {
      deadline = isOn ? performance.now() + milliseconds : Infinity;
    };
    const ending = harness?.run(watch) ?? "crashed";
    const elapsed = Math.ceil(performance.now() - started);
    const read = (name: string, most: number): string =>
      new TextDecoder().decode(pyodide.FS.readFile(name).subarray(0, most));
    const [output, errors] = [read("gridstep.out", maxOutput), read("gridstep.err", maxErrors)];
    // Python's recursion limit also applies on the judge, but a native stack overflow is a limit of this browser.
    const isTooDeep = errors.includes("RecursionError: Stack overflow");
    return { ending: isTooDeep ? "too-deep" : ending, output, errors, milliseconds: elapsed };
  },
};

export type Python = typeof python;
expose(python);
