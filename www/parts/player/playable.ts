// What the player can play: a game's replay, or the frames of a recording.

import { computed, type ReadonlySignal } from "@preact/signals";
import { eventSteps, lastStep, nextEvent } from "../../engine/replay";
import type { GameResults } from "../../work/game-results";
import type { DocumentStore } from "../../work/store";

export interface Playable {
  step: ReadonlySignal<number>;
  goTo(step: number): void;
  /** The last step, and the length of the timeline, which a second game beside the first may make longer. */
  last: ReadonlySignal<number>;
  span: ReadonlySignal<number>;
  canSeek: ReadonlySignal<boolean>;
  /** The steps that the timeline marks. It is undefined while there is nothing to play. */
  events: ReadonlySignal<number[] | undefined>;
  /** The first step in which a second game or a program differs from the rules. */
  difference: ReadonlySignal<number | undefined>;
  /** Playing pauses at this step. */
  pauseStep(): number | undefined;
  nextEvent(from: number, by: 1 | -1): number;
  /** Playing stops when any of these values changes. */
  identity(): unknown[];
}

export function playableGame(store: DocumentStore, results: GameResults): Playable {
  const last = computed(() => (results.replay.value ? lastStep(results.replay.value) : 0));
  return {
    step: store.step,
    goTo: (step) => store.goTo(step),
    last,
    span: computed(() => {
      const secondReplay = results.comparison.value?.replay;
      return Math.max(last.value, secondReplay ? lastStep(secondReplay) : 0);
    }),
    // The replay is locked until an open question has been answered.
    canSeek: computed(() => !results.isAnswerHidden.value),
    events: computed(() => results.replay.value && eventSteps(results.replay.value)),
    difference: computed(() => {
      const path = results.programPath.value;
      if (!path) return results.comparison.value?.difference;
      return path.departure?.kind === "counts" ? undefined : path.departure?.step;
    }),
    pauseStep: () => results.comparison.peek()?.difference,
    nextEvent(from, by) {
      const replay = results.replay.peek();
      return replay ? nextEvent(replay, from, by) : from + by;
    },
    // Two scenes with the same board share a replay, so `openKey` has to be compared too.
    identity: () => [results.replay.peek(), store.openKey.peek()],
  };
}
