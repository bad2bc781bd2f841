// What is played beside the right game: a program with some of the catalogue's mistakes, or a real program's path.

import { computed, type ReadonlySignal } from "@preact/signals";
import { slowRunner } from "../engine/core";
import { Followed } from "../engine/followed";
import { launchOf } from "../engine/replay";
import type { Case, Comparison, InPlace, Mistakes, Replay } from "../engine/types";
import { isHeavy, isOutcomeHeavy } from "../engine/weight";
import type { Store } from "./store";

/** In bytes. */
const LIGHT_TRAIL = 50_000;

interface Shown {
  replay: ReadonlySignal<Replay | undefined>;
  mistakes: ReadonlySignal<Mistakes>;
  trail: ReadonlySignal<Uint8Array | undefined>;
}

export const casesOf = (place: InPlace): Case[] => [place.case, ...place.earlier];

/** To find the culprit, each mistake is played alone and left out. Some play every launch, of earlier cases too. */
const isComparisonHeavy = (place: InPlace, { length }: Mistakes): boolean =>
  isHeavy([place.case], length > 2 ? 50 * length : 6) || isOutcomeHeavy(place.earlier);

export class Rivalry {
  readonly #path: Followed<"ownPath">;
  readonly #compared: Followed<"compare">;
  readonly #answered: Followed<"outcome">;

  readonly ownPath = computed(() => this.#path.outcome.value?.value);
  readonly comparison = computed((): Comparison | undefined => {
    const own = this.ownPath.value;
    if (!own) return this.#compared.outcome.value?.value;
    return { asRead: own.board, replay: own.replay, difference: own.departure?.step, culprit: undefined };
  });
  readonly outcome = computed(() =>
    this.ownPath.value ? this.ownPath.value.outcome : this.#answered.outcome.value?.value,
  );
  readonly isWorking = computed(() => this.#path.isWorking.value || this.#compared.isWorking.value);

  constructor({ inPlace }: Store, { replay, mistakes, trail }: Shown) {
    this.#path = new Followed(slowRunner, "ownPath", () => {
      if (!trail.value || !replay.value) return undefined;
      return {
        args: [inPlace.value, trail.value, launchOf(replay.value)],
        isHeavy: trail.value.length > LIGHT_TRAIL || isHeavy(casesOf(inPlace.value)),
      };
    });
    // A failure has both a path and suspects, and the path is shown in their place.
    const hasPath = computed(() => this.#path.isWorking.value || this.ownPath.value !== undefined);
    const isMistaken = computed(() => mistakes.value.length > 0 && replay.value !== undefined && !hasPath.value);
    this.#compared = new Followed(slowRunner, "compare", () => {
      if (!isMistaken.value || !replay.value) return undefined;
      return {
        args: [inPlace.value, mistakes.value, launchOf(replay.value)],
        isHeavy: isComparisonHeavy(inPlace.value, mistakes.value),
      };
    });
    this.#answered = new Followed(slowRunner, "outcome", () =>
      isMistaken.value
        ? { args: [inPlace.value, mistakes.value], isHeavy: isOutcomeHeavy(casesOf(inPlace.value)) }
        : undefined,
    );
  }
}
