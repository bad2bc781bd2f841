// What is played beside the right game: a program with some of the catalogue's mistakes, or a real program's path.

import { computed, type ReadonlySignal } from "@preact/signals";
import { slowRunner } from "../engine/core";
import { ReactiveJob } from "../engine/reactive-job";
import { launchOf } from "../engine/replay";
import type { Case, CaseInInput, Comparison, Mistakes, Replay } from "../engine/types";
import { isHeavy, isOutcomeHeavy } from "../engine/workload";
import type { DocumentStore } from "./store";

/** In bytes. */
const MAX_LIGHT_PATH_BYTES = 50_000;

interface Sources {
  replay: ReadonlySignal<Replay | undefined>;
  mistakes: ReadonlySignal<Mistakes>;
  trail: ReadonlySignal<Uint8Array | undefined>;
}

export const casesOf = (place: CaseInInput): Case[] => [place.case, ...place.earlier];

/** To find the culprit, each mistake is played alone and left out. Some play every launch, of earlier cases too. */
const isComparisonHeavy = (place: CaseInInput, { length }: Mistakes): boolean =>
  isHeavy([place.case], length > 2 ? 50 * length : 6) || isOutcomeHeavy(place.earlier);

export class ComparisonJobs {
  readonly #path: ReactiveJob<"programPath">;
  readonly #compared: ReactiveJob<"compare">;
  readonly #answered: ReactiveJob<"outcome">;

  readonly programPath = computed(() => this.#path.outcome.value?.value);
  readonly comparison = computed((): Comparison | undefined => {
    const own = this.programPath.value;
    if (!own) return this.#compared.outcome.value?.value;
    return { asRead: own.board, replay: own.replay, difference: own.departure?.step, culprit: undefined };
  });
  readonly outcome = computed(() =>
    this.programPath.value ? this.programPath.value.outcome : this.#answered.outcome.value?.value,
  );
  readonly isWorking = computed(() => this.#path.isWorking.value || this.#compared.isWorking.value);

  constructor({ caseInInput }: DocumentStore, { replay, mistakes, trail }: Sources) {
    this.#path = new ReactiveJob(slowRunner, "programPath", () => {
      if (!trail.value || !replay.value) return undefined;
      return {
        args: [caseInInput.value, trail.value, launchOf(replay.value)],
        isHeavy: trail.value.length > MAX_LIGHT_PATH_BYTES || isHeavy(casesOf(caseInInput.value)),
      };
    });
    // A failure has both a path and suspects, and the path is shown in their place.
    const hasPath = computed(() => this.#path.isWorking.value || this.programPath.value !== undefined);
    const isMistaken = computed(() => mistakes.value.length > 0 && replay.value !== undefined && !hasPath.value);
    this.#compared = new ReactiveJob(slowRunner, "compare", () => {
      if (!isMistaken.value || !replay.value) return undefined;
      return {
        args: [caseInInput.value, mistakes.value, launchOf(replay.value)],
        isHeavy: isComparisonHeavy(caseInInput.value, mistakes.value),
      };
    });
    this.#answered = new ReactiveJob(slowRunner, "outcome", () =>
      isMistaken.value
        ? { args: [caseInInput.value, mistakes.value], isHeavy: isOutcomeHeavy(casesOf(caseInInput.value)) }
        : undefined,
    );
  }
}
