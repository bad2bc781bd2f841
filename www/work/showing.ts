// What the core makes of the document. All that the page shows of a game comes from here, so a panel
// cannot leak an answer that the core has withheld.

import { computed, effect, signal } from "@preact/signals";
import { core, runner } from "../engine/core";
import { Followed } from "../engine/followed";
import { attempt } from "../engine/jobs";
import { lastStep } from "../engine/replay";
import type { Case, CaseView, Mistakes } from "../engine/types";
import { isHeavy } from "../engine/weight";
import type { Quiz } from "./quiz";
import { Rivalry } from "./rivalry";
import type { Store } from "./store";

const NO_MISTAKES: Mistakes = [];

export class Showing {
  readonly #solved: Followed<"solve">;
  readonly #played: Followed<"play">;
  readonly #launch = computed(() => this.store.doc.value.launch);
  readonly #known = new WeakMap<Case, number>();
  readonly #knownCount = signal(0);

  readonly view = computed((): CaseView => {
    const schedule = { steps: new Uint32Array(), values: new Uint8Array() };
    const blank = { game: this.store.game.value, size: 1, cells: new Int8Array(1), schedule, outside: undefined };
    return attempt(() => core.view(this.store.current.value)).value ?? blank;
  });
  readonly isWithheld = computed(() => this.quiz.asking.value?.isOpen === true);
  readonly solved = computed(() => this.#solved.outcome.value?.value);
  /** Why the case cannot be played. */
  readonly refusal = computed(() => this.#solved.outcome.value?.error ?? this.#played.outcome.value?.error);
  readonly isWorking = computed(() => !this.refusal.value && !this.#played.outcome.value);
  readonly replay = computed(() => this.#played.outcome.value?.value?.replay);
  readonly truth = computed(() => this.#played.outcome.value?.value?.truth);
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
    () => (this.isWithheld.value ? undefined : this.store.study.value?.mistakes) ?? NO_MISTAKES,
  );
  readonly #trail = computed(() => (this.isWithheld.value ? undefined : this.store.study.value?.trail));
  readonly #rivalry: Rivalry;
  /** A real program's path, which is shown in place of those. It holds for one case and launch. */
  readonly ownPath = computed(() => this.#rivalry.ownPath.value);
  readonly comparison = computed(() => this.#rivalry.comparison.value);
  /** What the mistaken program answers, where that can be told. */
  readonly rivalOutcome = computed(() => this.#rivalry.outcome.value);
  readonly isRivalWorking = computed(() => this.#rivalry.isWorking.value);
  readonly isComparing = computed(
    () =>
      this.mistakes.value.length > 0 ||
      (this.#trail.value !== undefined && (this.isRivalWorking.value || this.ownPath.value !== undefined)),
  );

  constructor(
    private readonly store: Store,
    private readonly quiz: Quiz,
  ) {
    this.#solved = new Followed(runner, "solve", () => ({
      args: [store.current.value, this.isWithheld.value],
      isHeavy: isHeavy([store.current.value]),
    }));
    this.#played = new Followed(runner, "play", () => {
      const [solved, current] = [this.solved.value, store.current.value];
      return (
        solved && { args: [current, this.#launch.value, solved.best, quiz.asking.value], isHeavy: isHeavy([current]) }
      );
    });
    this.#rivalry = new Rivalry(store, { replay: this.replay, mistakes: this.mistakes, trail: this.#trail });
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
