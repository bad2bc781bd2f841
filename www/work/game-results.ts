// Everything that the core computes from the open document: the answer, replay, score map and comparison. Panels get
// their results only from here, so they cannot leak an answer that the core is hiding.

import { computed, effect, signal } from "@preact/signals";
import { type Core, core, runner } from "../engine/core";
import { square } from "../engine/grid";
import { attempt } from "../engine/jobs";
import { ReactiveJob } from "../engine/reactive-job";
import { lastStep } from "../engine/replay";
import type { Case, CaseView, Mistakes, Size } from "../engine/types";
import { withTeaching } from "../engine/with-teaching";
import { isHeavy } from "../engine/workload";
import { common } from "../ui/common";
import { notify } from "../ui/notices";
import type { ComparisonJobs } from "./comparison";
import type { Quiz } from "./quiz";
import type { DocumentStore } from "./store";

const NO_MISTAKES: Mistakes = [];

export class GameResults {
  readonly #solved: ReactiveJob<Core, "solve">;
  readonly #played: ReactiveJob<Core, "play">;
  readonly #launch = computed(() => this.store.doc.value.launch);
  readonly #answerCache = new WeakMap<Case, number>();
  readonly #answerCacheVersion = signal(0);

  readonly view = computed((): CaseView => {
    const schedule = { steps: new Uint32Array(), values: new Uint8Array() };
    const blank = {
      game: this.store.game.value,
      size: square(1),
      cells: new Int16Array(1),
      numbers: [],
      piece: undefined,
      schedule,
      outside: undefined,
    };
    return attempt(() => core.view(this.store.current.value)).value ?? blank;
  });
  readonly #rows = computed(() => this.view.value.size.rows);
  readonly #columns = computed(() => this.view.value.size.columns);
  /** Unlike `view`, this does not change with every edit. */
  readonly size = computed((): Size => ({ rows: this.#rows.value, columns: this.#columns.value }));
  readonly isAnswerHidden = computed(() => this.quiz.questionState.value?.isOpen === true);
  readonly solved = computed(() => this.#solved.outcome.value?.value);
  /** The error that prevents the case from being played, if any. */
  readonly playError = computed(() => this.#solved.outcome.value?.error ?? this.#played.outcome.value?.error);
  readonly isWorking = computed(() => !this.playError.value && !this.#played.outcome.value);
  readonly replay = computed(() => this.#played.outcome.value?.value?.replay);
  readonly correctAnswer = computed(() => this.#played.outcome.value?.value?.correctAnswer);
  /** The current step, limited to the length of the replay. */
  readonly step = computed(() => Math.min(this.store.step.value, this.replay.value ? lastStep(this.replay.value) : 0));

  /** On a large board the previous map stays until the new one is ready, so that it does not flicker during editing. */
  readonly scoreMap = computed(() => {
    const [latest, { game, size }] = [this.#solved.latest.value?.value, this.view.value];
    return !this.isAnswerHidden.value && latest?.game === game && latest.scoreMap?.heat.width === size.columns
      ? latest.scoreMap
      : undefined;
  });

  /** The mistakes to simulate beside the correct game. Empty while the answer is hidden, since they would reveal it. */
  readonly mistakes = computed(
    () => (this.isAnswerHidden.value ? undefined : this.store.simulation.value?.mistakes) ?? NO_MISTAKES,
  );
  readonly #recordedPath = computed(() => (this.isAnswerHidden.value ? undefined : this.store.simulation.value?.trail));
  /** These are loaded when there is first something to compare. */
  readonly #comparisonJobs = signal<ComparisonJobs>();
  /** The recorded path of the user's program, shown instead of the mistakes. It is valid for one case and launch. */
  readonly programPath = computed(() => this.#comparisonJobs.value?.programPath.value);
  readonly comparison = computed(() => this.#comparisonJobs.value?.comparison.value);
  /** The output of the program being compared, if it is known. */
  readonly secondOutcome = computed(() => this.#comparisonJobs.value?.outcome.value);
  readonly isComparisonWorking = computed(() => this.#comparisonJobs.value?.isWorking.value ?? true);
  readonly isComparing = computed(
    () =>
      this.mistakes.value.length > 0 ||
      (this.#recordedPath.value !== undefined &&
        (this.isComparisonWorking.value || this.programPath.value !== undefined)),
  );

  constructor(
    private readonly store: DocumentStore,
    private readonly quiz: Quiz,
  ) {
    this.#solved = new ReactiveJob(runner, "solve", () => ({
      args: [store.current.value, this.isAnswerHidden.value],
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
    this.#loadComparisonJobs();
    this.#solveOtherCases();
  }

  /** Returns the answer to a case: "?" while it is hidden, "–" if the case has none, and "…" while it is computed. */
  answerOf(packed: Case): number | "?" | "–" | "…" {
    this.#answerCacheVersion.value;
    if (this.isAnswerHidden.value) return "?";
    const outcome = packed === this.store.current.value ? this.#solved.outcome.value : undefined;
    const answer = outcome ? (outcome.value?.answer ?? Number.NaN) : this.#answerCache.get(packed);
    return Number.isNaN(answer) ? "–" : (answer ?? "…");
  }

  /** Resolves when the replay has been computed, or when it is known that there is none. */
  async settled(): Promise<void> {
    let stop = (): void => {};
    await new Promise<void>((resolve) => (stop = effect(() => void (this.isWorking.value || resolve()))));
    stop();
  }

  #loadComparisonJobs(): void {
    const sources = { replay: this.replay, mistakes: this.mistakes, trail: this.#recordedPath };
    computed(() => this.mistakes.value.length > 0 || this.#recordedPath.value !== undefined).subscribe((isNeeded) => {
      if (!isNeeded) return;
      withTeaching(import("./comparison")).then(
        ({ ComparisonJobs }) => (this.#comparisonJobs.value ??= new ComparisonJobs(this.store, sources)),
        () => notify({ text: () => common.notLoaded, isError: true }),
      );
    });
  }

  #solveOtherCases(): void {
    let isAsking = false;
    effect(() => {
      this.#answerCacheVersion.value;
      const [current, answer] = [this.store.current.value, this.solved.value?.answer];
      if (answer !== undefined) this.#answerCache.set(current, answer);
      const missing = this.store.cases.value.filter((packed) => packed !== current && !this.#answerCache.has(packed));
      if (isAsking || missing.length === 0 || this.isAnswerHidden.value) return;
      isAsking = true;
      runner.run("answers", [missing], isHeavy(missing), ({ value }) => {
        for (const [index, packed] of missing.entries()) this.#answerCache.set(packed, value?.[index] ?? Number.NaN);
        isAsking = false;
        this.#answerCacheVersion.value = this.#answerCacheVersion.peek() + 1;
      });
    });
  }
}
