import { type Remote, wrap } from "comlink";

/** A worker that starts when first needed, and anew after it has crashed, hung or been stopped. */
export class RestartableWorker<Api> {
  #running?: { worker: Worker; api: Remote<Api>; calls: Set<(reason: Error) => void> };

  constructor(private readonly spawn: () => Worker) {}

  /**
   * Rejects as "hung" if no answer comes within `timeout` milliseconds, and then any other call as "displaced";
   * or as "cancelled"; or as "crashed", with what the worker threw as the `cause`.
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
        // After a trap the module's memory cannot be trusted.
        (cause) => calls.has(abandon) && this.stop("crashed", cause),
      );
    });
  }

  stop(reason: "crashed" | "displaced" | "cancelled" = "cancelled", cause?: unknown): void {
    const running = this.#running;
    this.#running = undefined;
    running?.worker.terminate();
    for (const abandon of running?.calls ?? []) abandon(new Error(reason, { cause }));
    running?.calls.clear();
  }
}
