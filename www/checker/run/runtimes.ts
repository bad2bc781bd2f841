// Python, and C and C++, each in its workers. They are downloaded when first needed, and then stay.

import { proxy } from "comlink";
import { isTrap } from "../../engine/guard";
import { Helper } from "../../engine/helper";
import type { Build, Ending, Ran, Task } from "../wasm";
import { wasm } from "../wasm";
import type { Compiler } from "./clang-worker";
import ClangWorker from "./clang-worker?worker";
import type { Parcel } from "./parcel";
import type { Python } from "./python-worker";
import PythonWorker from "./python-worker?worker";
import type { Machine } from "./wasi-worker";
import WasiWorker from "./wasi-worker?worker";

/** In milliseconds. A download that stalls fails much sooner. */
const PATIENCE = 1_800_000;
/** Python is this many times slower here than outside the browser. */
const SLOWER = 2;

export type Run = (task: Task) => Promise<Ran>;
export type OnProgress = (done: number, total: number) => void;

export interface Runtime {
  isCached(): Promise<boolean>;
  load(onProgress: OnProgress): Promise<void>;
  /** A way to run the program, if it compiles, and what the compiler says. */
  build(build: Build, isRetry: boolean): Promise<{ run?: Run; messages: string }>;
  stop(): void;
}

/** A worker with its parcel, which it gets again if it has been replaced. */
class Supplied<Api extends Pick<Python, "load">> extends Helper<Api> {
  #loading?: Promise<void>;

  constructor(
    spawn: () => Worker,
    private readonly parcel: Parcel,
  ) {
    super(spawn);
  }

  /** By the service worker, where there is one. */
  async isCached(): Promise<boolean> {
    const { folder, data } = this.parcel;
    const kept = await Promise.all(data.map((name) => globalThis.caches?.match(`${folder}${name}.bin`)));
    return kept.every(Boolean);
  }

  load(onProgress?: OnProgress): Promise<void> {
    if (this.#loading) return this.#loading;
    const parcel = { ...this.parcel, folder: new URL(this.parcel.folder, document.baseURI).href };
    // Progress has a channel of its own, so some may arrive after the end.
    let isOver = false;
    const tell = (done: number): void => void (isOver || onProgress?.(done, parcel.bytes));
    tell(0);
    const loading = this.call(
      async (api) => (api as unknown as Api).load(parcel, wasm.memoryLimit(), proxy(tell)),
      PATIENCE,
    );
    this.#loading = loading.finally(() => (isOver = true));
    return this.#loading;
  }

  override stop(...reasons: Parameters<Helper<Api>["stop"]>): void {
    this.#loading = undefined;
    super.stop(...reasons);
  }
}

const lost = (ending: Ending, milliseconds: number): Ran => ({ ending, output: "", errors: "", milliseconds });

export function python(): Runtime {
  const worker = new Supplied<Python>(() => new PythonWorker(), import.meta.env.PARCELS.pyodide);
  /** A program that cannot be interrupted, or that brings Python down, costs its worker. */
  const run = async (build: Build, task: Task): Promise<Ran> => {
    await worker.load();
    const milliseconds = SLOWER * task.milliseconds;
    return worker
      .call((api) => api.run(build, { ...task, milliseconds }), 1.5 * milliseconds + 1000)
      .catch((error: Error) => {
        if (error.message === "cancelled") throw error;
        const isTooDeep = isTrap(error.cause) && /stack|recursion/i.test(String(error.cause));
        return lost(error.message === "hung" ? "timed-out" : isTooDeep ? "too-deep" : "crashed", milliseconds);
      });
  };
  return {
    isCached: () => worker.isCached(),
    load: (onProgress) => worker.load(onProgress),
    async build(build) {
      await worker.load();
      const messages = await worker.call((api) => api.prepare(build), PATIENCE);
      return { run: messages ? undefined : (task) => run(build, task), messages };
    },
    stop: () => worker.stop(),
  };
}

export function clang(): Runtime {
  const compiler = new Supplied<Compiler>(() => new ClangWorker(), import.meta.env.PARCELS.clang);
  const machine = new Helper<Machine>(() => new WasiWorker());
  const run = async (module: WebAssembly.Module, { inputFile }: Build, task: Task): Promise<Ran> => {
    await machine.call((api) => api.wake(), PATIENCE);
    return machine
      .call((api) => api.run(module, inputFile, task), task.milliseconds)
      .catch((error: Error) => {
        if (error.message !== "hung") throw error;
        return lost("timed-out", task.milliseconds);
      });
  };
  return {
    isCached: () => compiler.isCached(),
    load: (onProgress) => compiler.load(onProgress),
    async build(build, isRetry) {
      const { module, messages } = await compiler.call(async (api) => api.compile(build, isRetry), PATIENCE);
      return { run: module && ((task) => run(module, build, task)), messages };
    },
    stop() {
      compiler.stop();
      machine.stop();
    },
  };
}
