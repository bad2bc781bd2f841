import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { JobArguments, JobName, JobResult } from "./jobs";
import type { JobRunner } from "./runner";

export interface Request<Name extends JobName> {
  args: JobArguments<Name>;
  isHeavy: boolean;
}

/** A job that is run again whenever a signal changes that its request has read. */
export class ReactiveJob<Name extends JobName> {
  readonly #request: ReadonlySignal<Request<Name> | undefined>;
  readonly #latest = signal<{ to: Request<Name>; outcome: JobResult<Name> }>();

  /** It may be that of an earlier request. */
  readonly latest = computed(() => this.#latest.value?.outcome);
  /** Absent while the worker is at it. */
  readonly outcome = computed(() => (this.#latest.value?.to === this.#request.value ? this.latest.value : undefined));
  readonly isWorking = computed(() => this.#request.value !== undefined && !this.outcome.value);

  constructor(runner: JobRunner, name: Name, request: () => Request<Name> | undefined) {
    this.#request = computed(request);
    const run = runner.newestOnly();
    effect(() => {
      const to = this.#request.value;
      if (!to) return;
      const done = (outcome: JobResult<Name>): void => {
        if (to === this.#request.peek() || !this.outcome.peek()) this.#latest.value = { to, outcome };
      };
      untracked(() => run(name, to.args, to.isHeavy, done));
    });
  }
}
