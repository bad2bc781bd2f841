// What the core makes of the document. All that the page shows of a game comes from here, so a panel
// cannot leak an answer that the core has withheld.

import { computed, effect, signal } from "@preact/signals";
import { core, runner } from "../engine/core";
import { attempt } from "../engine/jobs";
import { ReactiveJob } from "../engine/reactive-job";
import { lastStep } from "../engine/replay";
import type { Case, CaseView, Mistakes } from "../engine/types";
import { isHeavy } from "../engine/workload";
import { ComparisonJobs } from "./comparison";
import type { Quiz } from "./quiz";
import type { DocumentStore } from "./store";

const NO_MISTAKES: Mistakes = [];

export class GameResults {
  readonly #solved: ReactiveJob<"solve">;
  readonly #played: ReactiveJob<"play">;
  readonly #launch = computed(() => this.store.doc.value.launch);
  readonly #known = new WeakMap<Case, number>();
  readonly #knownCount = signal(0);

  readonly view = computed((): CaseView => {
    const schedule = { steps: new Uint32Array(), values: new Uint8Array() };
    const blank = { game: this.store.game.value, size: 1, cells: new Int8Array(1), schedule, outside: undefined };
    return attempt(() => core.view(this.store.current.value)).value ?? blank;
  });
  readonly isWithheld = computed(() => this.quiz.questionState.value?.isOpen === true);
  readonly solved = computed(() => this.#solved.outcome.value?.value);
  /** Why the case cannot be played. */
  readonly playError = computed(() => this.#solved.outcome.value?.error ?? this.#played.outcome.value?.error);
  readonly isWorking = computed(() => !this.playError.value && !this.#played.outcome.value);
  readonly replay = computed(() => this.#played.outcome.value?.value?.replay);
  readonly correctAnswer = computed(() => this.#played.outcome.value?.value?.correctAnswer);
  /** The step of the replay that is shown. */
  readonly step = computed(() => Math.min(this.store.step.value, this.replay.value ? lastStep(this.replay.value) : 0));

  /** On a large board the map before stays until the next is ready, so that painting does not flicker. */
  readonly scoreMap = computed(() => {
    const [latest, { game, size }] = [this.#solved.latest.value?.value, this.view.value];
    return !this.isWithheld.value && latest?.game === game && latest.scoreMap?.heat.width === size
      ? latest.scoreMap
      : undefined;
  });

  /** The mistakes to play beside the right game, whose answer they would give away. */
  readonly mistakes = computed(
    () => (this.isWithheld.value ? undefined : this.store.simulation.value?.mistakes) ?? NO_MISTAKES,
  );
  readonly #trail = computed(() => (this.isWithheld.value ? undefined : this.store.simulation.value?.trail));
  readonly #comparisonJobs: ComparisonJobs;
  /** A real program's path, which is shown in place of those. It holds for one case and launch. */
  readonly programPath = computed(() => this.#comparisonJobs.programPath.value);
  readonly comparison = computed(() => this.#comparisonJobs.comparison.value);
  /** What the mistaken program answers, where that can be told. */
  readonly secondOutcome = computed(() => this.#comparisonJobs.outcome.value);
  readonly isComparisonWorking = computed(() => this.#comparisonJobs.isWorking.value);
  readonly isComparing = computed(
    () =>
      this.mistakes.value.length > 0 ||
      (this.#trail.value !== undefined && (this.isComparisonWorking.value || this.programPath.value !== undefined)),
  );

  constructor(
    private readonly store: DocumentStore,
    private readonly quiz: Quiz,
  ) {
    this.#solved = new ReactiveJob(runner, "solve", () => ({
      args: [store.current.value, this.isWithheld.value],
      isHeavy: isHeavy([store.current.value]),
    }));
    this.#played = new ReactiveJob(runner, "play", () => {
      const [solved, current] = [this.solved.value, store.current.value];
      return (
        solved && {
          args: [current, this.#launch.value, solved.best, quiz.questionState.value],
          isHeavy: isHeavy([current]),
        }
      );
    });
    this.#comparisonJobs = new ComparisonJobs(store, {
      replay: this.replay,
      mistakes: this.mistakes,
      trail: this.#trail,
    });
    this.#followOtherCases();
  }

  /** The answer to a case, or else "?" while it is withheld, "–" if there is none and "…" until it is known. */
  answerOf(packed: Case): number | "?" | "–" | "…" {
    this.#knownCount.value;
    if (this.isWithheld.value) return "?";
    const outcome = packed === this.store.current.value ? this.#solved.outcome.value : undefined;
    const answer = outcome ? (outcome.value?.answer ?? -1) : this.#known.get(packed);
    return answer === -1 ? "–" : (answer ?? "…");
  }

  /** Resolves once the replay is there, if there is to be one. */
  async settled(): Promise<void> {
    let stop = (): void => {};
    await new Promise<void>((resolve) => (stop = effect(() => void (this.isWorking.value || resolve()))));
    stop();
  }

  #followOtherCases(): void {
    let isAsking = false;
    effect(() => {
      this.#knownCount.value;
      const [current, answer] = [this.store.current.value, this.solved.value?.answer];
      if (answer !== undefined) this.#known.set(current, answer);
      const missing = this.store.cases.value.filter((packed) => packed !== current && !this.#known.has(packed));
      if (isAsking || missing.length === 0 || this.isWithheld.value) return;
      isAsking = true;
      runner.run("answers", [missing], isHeavy(missing), ({ value }) => {
        for (const [index, packed] of missing.entries()) this.#known.set(packed, value?.[index] ?? -1);
        isAsking = false;
        this.#knownCount.value = this.#knownCount.peek() + 1;
      });
    });
  }
}
