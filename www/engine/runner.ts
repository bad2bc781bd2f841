// Runs jobs. Light jobs run synchronously, so their result appears in the same frame. Heavy jobs go to a worker.

import type { Remote } from "comlink";
import { EngineError, isTrap, reportTrap } from "./guard";
import type { JobArguments, JobName, JobResult } from "./jobs";
import { attempt } from "./jobs";
import { RestartableWorker } from "./restartable-worker";
import type { Work } from "./serve-jobs";

/**
 * How many milliseconds to wait for the worker, and then for its replacement. The first wait is short so that a stuck
 * worker is replaced soon, and the second is long so that a slow job can still finish.
 */
const TIMEOUTS = [10_000, 60_000];

/**
 * WebAssembly never gives memory back, so an idle worker that holds more bytes than this is stopped. Only the replay of
 * a huge board needs so much, and starting another worker takes far less time than making that.
 */
const MAX_IDLE_MEMORY = 50 * 2 ** 20;

/** Yields to the event loop, so that the browser can render and handle input. */
export const nextTask = (): Promise<void> => new Promise((resume) => setTimeout(resume));

/** Runs a job and calls `done` exactly once, even on failure. For a light job, that happens before this returns. */
type Run<Jobs> = <Name extends JobName<Jobs>>(
  name: Name,
  args: JobArguments<Jobs[Name]>,
  isHeavy: boolean,
  done: (outcome: JobResult<Jobs[Name]>) => void,
) => void;

export class JobRunner<Jobs> {
  readonly #worker: RestartableWorker<Work>;

  constructor(
    private readonly jobs: Jobs,
    spawn: () => Worker,
    private readonly module: () => WebAssembly.Module,
  ) {
    this.#worker = new RestartableWorker(spawn);
  }

  readonly run: Run<Jobs> = (name, args, isHeavy, done) => {
    if (isHeavy) this.ask(name, args, true).then(done);
    else done(this.#runInPage(name, args));
  };

  async ask<Name extends JobName<Jobs>>(
    name: Name,
    args: JobArguments<Jobs[Name]>,
    isHeavy: boolean,
  ): Promise<JobResult<Jobs[Name]>> {
    // Copying the arguments to the worker is slow too, so do it in a separate task from the caller's work.
    if (isHeavy) await nextTask();
    for (let tries = 0; isHeavy && tries < TIMEOUTS.length; ) {
      try {
        const job = (work: Remote<Work>): Promise<ReturnType<Work>> => work(this.module(), name, args);
        const { outcome, memoryBytes } = await this.#worker.call(job, TIMEOUTS[tries] as number);
        if (memoryBytes > MAX_IDLE_MEMORY) this.#worker.stopIfIdle();
        return outcome as JobResult<Jobs[Name]>;
      } catch (error) {
        const { message, cause } = error as Error;
        if (isTrap(cause)) reportTrap(cause);
        if (message !== "displaced") tries++;
        // Do not fall back to the main thread: a job that hung two workers would freeze the page.
        if (message === "hung" && tries === TIMEOUTS.length) return { error: new EngineError() };
      }
    }
    // The job is light, or no worker can run here. In that case a slow page is better than no result.
    return this.#runInPage(name, args);
  }

  /** Returns a `Run` that runs one heavy job at a time. Of the jobs requested meanwhile, only the newest is kept. */
  newestOnly(): Run<Jobs> {
    let isBusy = false;
    let waiting: (() => void) | undefined;
    const run: Run<Jobs> = (name, args, isHeavy, done) => {
      waiting = isHeavy && isBusy ? () => run(name, args, true, done) : undefined;
      if (waiting) return;
      isBusy ||= isHeavy;
      this.run(name, args, isHeavy, (outcome) => {
        // Start the next job first, so that an exception in `done` cannot block it.
        if (isHeavy) {
          isBusy = false;
          waiting?.();
        }
        done(outcome);
      });
    };
    return run;
  }

  #runInPage<Name extends JobName<Jobs>>(name: Name, args: JobArguments<Jobs[Name]>): JobResult<Jobs[Name]> {
    try {
      return attempt(() => Reflect.apply(this.jobs[name] as () => never, undefined, args));
    } catch (error) {
      console.error(error);
      return { error: new EngineError() };
    }
  }
}
