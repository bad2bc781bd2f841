import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Calls } from "./jobs";
import type { JobOutcome, Runner } from "./runner";

export interface Request<Jobs extends Calls, Name extends keyof Jobs> {
  args: Parameters<Jobs[Name]>;
  isHeavy: boolean;
}

/** A job that is run again whenever a signal changes that its request has read. */
export class Followed<Jobs extends Calls, Name extends keyof Jobs> {
  readonly #request: ReadonlySignal<Request<Jobs, Name> | undefined>;
  readonly #latest = signal<{ to: Request<Jobs, Name>; outcome: JobOutcome<Jobs, Name> }>();

  /** It may be that of an earlier request. */
  readonly latest = computed(() => this.#latest.value?.outcome);
  /** Absent while the worker is at it. */
  readonly outcome = computed(() => (this.#latest.value?.to === this.#request.value ? this.latest.value : undefined));
  readonly isWorking = computed(() => this.#request.value !== undefined && !this.outcome.value);

  constructor(runner: Runner<Jobs>, name: Name, request: () => Request<Jobs, Name> | undefined) {
    this.#request = computed(request);
    const run = runner.newestOnly();
    effect(() => {
      const to = this.#request.value;
      if (!to) return;
      const done = (outcome: JobOutcome<Jobs, Name>): void => {
        if (to === this.#request.peek() || !this.outcome.peek()) this.#latest.value = { to, outcome };
      };
      untracked(() => run(name, to.args, to.isHeavy, done));
    });
  }
}
