import { type Remote, wrap } from "comlink";

/** A worker that starts on first use, and starts again after it has crashed, hung or been stopped. */
export class RestartableWorker<Api> {
  #running?: { worker: Worker; api: Remote<Api>; calls: Set<(reason: Error) => void> };

  constructor(private readonly spawn: () => Worker) {}

  /**
   * Calls the worker. On failure, the promise rejects with one of these messages:
   * - "hung": no answer came within `timeout` milliseconds.
   * - "displaced": the worker was terminated because a different call hung.
   * - "cancelled": `stop` was called.
   * - "crashed": the worker threw, and `cause` is what it threw.
   */
  async call<T>(ask: (api: Remote<Api>) => Promise<T>, timeout: number): Promise<T> {
    if (!this.#running) {
      const worker = this.spawn();
      worker.onerror = worker.onmessageerror = () => this.stop("crashed");
      this.#running = { worker, api: wrap<Api>(worker), calls: new Set() };
    }
    const { api, calls } = this.#running;
    return new Promise<T>((resolve, reject) => {
      const watchdog = setTimeout(() => {
        reject(new Error("hung"));
        this.stop("displaced");
      }, timeout);
      const abandon = (reason: Error): void => {
        clearTimeout(watchdog);
        reject(reason);
      };
      calls.add(abandon);
      ask(api).then(
        (value) => {
          clearTimeout(watchdog);
          calls.delete(abandon);
          resolve(value);
        },
        // Replace the worker, because the module's memory cannot be trusted after a WebAssembly trap.
        (cause) => calls.has(abandon) && this.stop("crashed", cause),
      );
    });
  }

  stopIfIdle(): void {
    if (this.#running?.calls.size === 0) this.stop();
  }

  stop(reason: "crashed" | "displaced" | "cancelled" = "cancelled", cause?: unknown): void {
    const running = this.#running;
    this.#running = undefined;
    running?.worker.terminate();
    for (const abandon of running?.calls ?? []) abandon(new Error(reason, { cause }));
    running?.calls.clear();
  }
}
