// Computes the second game shown beside the correct one. That is either a simulated program with mistakes from the
// catalogue, or the recorded path of the user's real program.

import { computed, type ReadonlySignal } from "@preact/signals";
import { ReactiveJob } from "../engine/reactive-job";
import { launchOf } from "../engine/replay";
import { slowRunner, type Teaching } from "../engine/teaching";
import type { Case, CaseInInput, Comparison, Mistakes, Replay } from "../engine/types";
import { EVERY_LAUNCH_FACTOR, isHeavy, isOutcomeHeavy } from "../engine/workload";
import type { DocumentStore } from "./store";

/**
 * To find which mistake causes a difference, the core simulates each one alone and then leaves each one out. Above this
 * many mistakes, we assume that each is as slow as playing every launch.
 */
const MAX_FEW_MISTAKES = 2;
/** With that many mistakes or fewer, a comparison takes roughly this many simulations. */
const RUNS_FOR_FEW_MISTAKES = 6;

/** A recorded path of more bytes than this is processed in the worker, because the work grows with its length. */
const MAX_LIGHT_PATH_BYTES = 50_000;

interface Sources {
  replay: ReadonlySignal<Replay | undefined>;
  mistakes: ReadonlySignal<Mistakes>;
  trail: ReadonlySignal<Uint8Array | undefined>;
}

export const casesOf = (input: CaseInInput): Case[] => [input.case, ...input.earlier];

/**
 * Whether comparing may take longer than a frame. Some mistakes also try every launch of the earlier cases, so those
 * count too.
 */
const isComparisonHeavy = (input: CaseInInput, { length }: Mistakes): boolean =>
  isHeavy([input.case], length > MAX_FEW_MISTAKES ? EVERY_LAUNCH_FACTOR * length : RUNS_FOR_FEW_MISTAKES) ||
  isOutcomeHeavy(input.earlier);

export class ComparisonJobs {
  readonly #path: ReactiveJob<Teaching, "programPath">;
  readonly #compared: ReactiveJob<Teaching, "compare">;
  readonly #answered: ReactiveJob<Teaching, "outcome">;

  readonly programPath = computed(() => this.#path.outcome.value?.value);
  readonly comparison = computed((): Comparison | undefined => {
    const path = this.programPath.value;
    if (!path) return this.#compared.outcome.value?.value;
    return { asRead: path.board, replay: path.replay, difference: path.departure?.step, culprit: undefined };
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
    // A failing input has both a recorded path and suspected mistakes. The path takes priority.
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
