import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { JobArguments, JobName, JobResult } from "./jobs";
import type { JobRunner } from "./runner";

export interface JobRequest<Job> {
  args: JobArguments<Job>;
  isHeavy: boolean;
}

/** A job that reruns whenever a signal read by its `request` function changes. */
export class ReactiveJob<Jobs, Name extends JobName<Jobs>> {
  readonly #request: ReadonlySignal<JobRequest<Jobs[Name]> | undefined>;
  readonly #latest = signal<{ to: JobRequest<Jobs[Name]>; outcome: JobResult<Jobs[Name]> }>();

  /** The most recent result, which may belong to an earlier request. */
  readonly latest = computed(() => this.#latest.value?.outcome);
  /** The result of the current request, or undefined while the worker is still computing it. */
  readonly outcome = computed(() => (this.#latest.value?.to === this.#request.value ? this.latest.value : undefined));
  readonly isWorking = computed(() => this.#request.value !== undefined && !this.outcome.value);

  constructor(runner: JobRunner<Jobs>, name: Name, request: () => JobRequest<Jobs[Name]> | undefined) {
    this.#request = computed(request);
    const run = runner.newestOnly();
    effect(() => {
      const to = this.#request.value;
      if (!to) return;
      const done = (outcome: JobResult<Jobs[Name]>): void => {
        if (to === this.#request.peek() || !this.outcome.peek()) this.#latest.value = { to, outcome };
      };
      untracked(() => run(name, to.args, to.isHeavy, done));
    });
  }
}
