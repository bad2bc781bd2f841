// The runtimes for Python and for C and C++, each with its own workers. They are downloaded on first use and kept.

import { proxy } from "comlink";
import { isTrap } from "../../engine/guard";
import { RestartableWorker } from "../../engine/restartable-worker";
import type { Build, Ending, RunResult, Task } from "../wasm";
import { wasm } from "../wasm";
import type { Compiler } from "./clang-worker";
import ClangWorker from "./clang-worker?worker";
import type { Python } from "./python-worker";
import PythonWorker from "./python-worker?worker";
import type { RuntimeFiles } from "./runtime-files";
import type { WasiRunner } from "./wasi-worker";
import WasiWorker from "./wasi-worker?worker";

/** Python interrupts itself at the time limit. Its worker is terminated only after this multiple of the limit. */
const WATCHDOG_FACTOR = 1.5;
/** These extra milliseconds keep a task with a very short limit from losing its worker to ordinary overhead. */
const WATCHDOG_MARGIN = 1000;

/** This many milliseconds allows for a large download on a slow connection. A stalled download fails much sooner. */
const LOAD_TIMEOUT = 1_800_000;
/** Python is this many times slower here than outside the browser, so its time limits are scaled to match. */
const PYTHON_SLOWDOWN = 2;

export type RunTask = (task: Task) => Promise<RunResult>;
export type OnProgress = (done: number, total: number) => void;

export interface Runtime {
  isCached(): Promise<boolean>;
  load(onProgress: OnProgress): Promise<void>;
  /** Compiles a program and returns the compiler's messages, with a function to run it if it compiled. */
  build(build: Build, isRetry: boolean): Promise<{ run?: RunTask; messages: string }>;
  stop(): void;
}

/** A worker that loads a runtime's files, and loads them again after it has been restarted. */
class RuntimeWorker<Api extends Pick<Python, "load">> extends RestartableWorker<Api> {
  #loading?: Promise<void>;

  constructor(
    spawn: () => Worker,
    private readonly runtimeFiles: RuntimeFiles,
  ) {
    super(spawn);
  }

  /** Whether the service worker has cached all of the runtime's files. */
  async isCached(): Promise<boolean> {
    const { folder, data } = this.runtimeFiles;
    const kept = await Promise.all(data.map((name) => globalThis.caches?.match(`${folder}${name}.bin`)));
    return kept.every(Boolean);
  }

  load(onProgress?: OnProgress): Promise<void> {
    if (this.#loading) return this.#loading;
    const runtimeFiles = { ...this.runtimeFiles, folder: new URL(this.runtimeFiles.folder, document.baseURI).href };
    // Progress messages use a separate channel, so some may arrive after loading has finished.
    let isOver = false;
    const setStatus = (done: number): void => void (isOver || onProgress?.(done, runtimeFiles.bytes));
    setStatus(0);
    const loading = this.call(
      async (api) => (api as unknown as Api).load(runtimeFiles, wasm.memoryLimit(), proxy(setStatus)),
      LOAD_TIMEOUT,
    );
    this.#loading = loading.finally(() => (isOver = true));
    return this.#loading;
  }

  override stop(...reasons: Parameters<RestartableWorker<Api>["stop"]>): void {
    this.#loading = undefined;
    super.stop(...reasons);
  }
}

const withoutOutput = (ending: Ending, milliseconds: number): RunResult => ({
  ending,
  output: "",
  errors: "",
  milliseconds,
});

export function python(): Runtime {
  const worker = new RuntimeWorker<Python>(() => new PythonWorker(), import.meta.env.RUNTIME_FILES.pyodide);
  /** Runs one task. If the program cannot be interrupted or crashes Python, the worker is replaced. */
  const run = async (build: Build, task: Task): Promise<RunResult> => {
    await worker.load();
    const milliseconds = PYTHON_SLOWDOWN * task.milliseconds;
    return worker
      .call((api) => api.run(build, { ...task, milliseconds }), WATCHDOG_FACTOR * milliseconds + WATCHDOG_MARGIN)
      .catch((error: Error) => {
        if (error.message === "cancelled") throw error;
        const isTooDeep = isTrap(error.cause) && /stack|recursion/i.test(String(error.cause));
        return withoutOutput(error.message === "hung" ? "timed-out" : isTooDeep ? "too-deep" : "crashed", milliseconds);
      });
  };
  return {
    isCached: () => worker.isCached(),
    load: (onProgress) => worker.load(onProgress),
    async build(build) {
      await worker.load();
      const messages = await worker.call((api) => api.prepare(build), LOAD_TIMEOUT);
      return { run: messages ? undefined : (task) => run(build, task), messages };
    },
    stop: () => worker.stop(),
  };
}

export function clang(): Runtime {
  const compiler = new RuntimeWorker<Compiler>(() => new ClangWorker(), import.meta.env.RUNTIME_FILES.clang);
  const wasiRunner = new RestartableWorker<WasiRunner>(() => new WasiWorker());
  const run = async (module: WebAssembly.Module, { inputFile }: Build, task: Task): Promise<RunResult> => {
    await wasiRunner.call((api) => api.wake(), LOAD_TIMEOUT);
    return wasiRunner
      .call((api) => api.run(module, inputFile, task), task.milliseconds)
      .catch((error: Error) => {
        if (error.message !== "hung") throw error;
        return withoutOutput("timed-out", task.milliseconds);
      });
  };
  return {
    isCached: () => compiler.isCached(),
    load: (onProgress) => compiler.load(onProgress),
    async build(build, isRetry) {
      const { module, messages } = await compiler.call(async (api) => api.compile(build, isRetry), LOAD_TIMEOUT);
      return { run: module && ((task) => run(module, build, task)), messages };
    },
    stop() {
      compiler.stop();
      wasiRunner.stop();
    },
  };
}
