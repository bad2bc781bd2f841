// Light work is done at once, so that its result is in the same frame. Heavy work goes to the worker.

import { EngineError, isTrap, reportTrap } from "./guard";
import type { JobArguments, JobName, JobResult, Jobs } from "./jobs";
import { attempt } from "./jobs";
import { RestartableWorker } from "./restartable-worker";
import type { Work } from "./worker";

/** How long to wait for the worker, and then for its replacement. */
const TIMEOUTS = [10_000, 60_000];

/** Lets the page draw and take input. */
export const nextTask = (): Promise<void> => new Promise((resume) => setTimeout(resume));

/** Calls `done` with the outcome, once and whatever goes wrong: before returning, unless the work is heavy. */
type Run = <Name extends JobName>(
  name: Name,
  args: JobArguments<Name>,
  isHeavy: boolean,
  done: (outcome: JobResult<Name>) => void,
) => void;

export class JobRunner {
  readonly #worker: RestartableWorker<Work>;

  constructor(
    private readonly jobs: Jobs,
    spawn: () => Worker,
    private readonly module: () => WebAssembly.Module,
  ) {
    this.#worker = new RestartableWorker(spawn);
  }

  readonly run: Run = (name, args, isHeavy, done) => {
    if (isHeavy) this.ask(name, args, true).then(done);
    else done(this.#runInPage(name, args));
  };

  async ask<Name extends JobName>(name: Name, args: JobArguments<Name>, isHeavy: boolean): Promise<JobResult<Name>> {
    // Copying the arguments for the worker takes time too, which is kept apart from the caller's.
    if (isHeavy) await nextTask();
    for (let tries = 0; isHeavy && tries < TIMEOUTS.length; ) {
      try {
        return (await this.#worker.call<unknown>(
          (work) => work(this.module(), name, args),
          TIMEOUTS[tries] as number,
        )) as JobResult<Name>;
      } catch (error) {
        const { message, cause } = error as Error;
        if (isTrap(cause)) reportTrap(cause);
        if (message !== "displaced") tries++;
        // The page would hang too.
        if (message === "hung" && tries === TIMEOUTS.length) return { error: new EngineError() };
      }
    }
    // Where no worker will run, a slow page is better than none.
    return this.#runInPage(name, args);
  }

  /** Runs one heavy job at a time. Of those asked for meanwhile, all but the newest are dropped. */
  newestOnly(): Run {
    let isBusy = false;
    let waiting: (() => void) | undefined;
    const run: Run = (name, args, isHeavy, done) => {
      waiting = isHeavy && isBusy ? () => run(name, args, true, done) : undefined;
      if (waiting) return;
      isBusy ||= isHeavy;
      this.run(name, args, isHeavy, (outcome) => {
        // The next job starts first, so that nothing `done` throws can hold it up.
        if (isHeavy) {
          isBusy = false;
          waiting?.();
        }
        done(outcome);
      });
    };
    return run;
  }

  #runInPage<Name extends JobName>(name: Name, args: JobArguments<Name>): JobResult<Name> {
    try {
      return attempt(() => Reflect.apply(this.jobs[name], undefined, args));
    } catch (error) {
      console.error(error);
      return { error: new EngineError() };
    }
  }
}
