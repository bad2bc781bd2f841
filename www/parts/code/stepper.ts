// Steps through a listing line by line, and remembers the chosen programming language.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { lastStep, moveAt } from "../../engine/replay";
import { readStorage, writeStorage } from "../../ui/storage";
import type { GameResults } from "../../work/game-results";
import { linesOf, type RunLine } from "./lines";
import { type CodeLanguage, type Listings, parseListing, type SourceLine } from "./listings";

const stored = readStorage("local", "code-language");
const chosen = signal<CodeLanguage>(stored === "cpp" || stored === "java" ? stored : "py");
export const codeLanguage: ReadonlySignal<CodeLanguage> = chosen;

export function chooseCodeLanguage(language: CodeLanguage): void {
  chosen.value = language;
  writeStorage("local", "code-language", language);
}

const NONE: string[] = [];

export class ListingStepper {
  readonly #source = signal<SourceLine[] | undefined>([]);
  readonly #lines = computed(() => {
    const { replay, step } = this.results;
    return replay.value ? linesOf(replay.value, step.value) : [];
  });
  /** The current line while stepping by line. It is ignored once the replay moves by any other means. */
  readonly #within = signal<{ lines: unknown; index: number }>();
  readonly #index = computed(() =>
    this.#within.value?.lines === this.#lines.value ? this.#within.value.index : undefined,
  );

  /** The listing's lines, or undefined if it could not be loaded. */
  readonly source: ReadonlySignal<SourceLine[] | undefined> = this.#source;
  readonly running = computed((): RunLine => {
    const [{ replay, step }, lines] = [this.results, this.#lines.value];
    const mark = replay.value && moveAt(replay.value, step.value)?.mainLine;
    return lines[this.#index.value ?? -1] ?? { mark, variables: lines.at(-1)?.variables ?? {} };
  });
  /** The `@mark` names of the lines that have not yet run in this step. */
  readonly pending = computed(() =>
    this.#index.value === undefined
      ? NONE
      : this.#lines.value.slice(this.#index.value + 1).flatMap(({ mark }) => mark ?? []),
  );
  readonly runningText = computed(() => {
    const { mark } = this.running.value;
    return (
      mark &&
      this.#source.value
        ?.find((line) => line.mark === mark)
        ?.parts.join("")
        .trim()
    );
  });

  constructor(
    listings: ReadonlySignal<Listings>,
    private readonly results: GameResults,
    private readonly seek: (step: number) => void,
  ) {
    effect(() => {
      let isWanted = true;
      const take = (source?: SourceLine[]): void => {
        if (isWanted) this.#source.value = source;
      };
      listings.value[codeLanguage.value]().then(
        (file) => take(parseListing(file.default)),
        () => take(),
      );
      return () => {
        isWanted = false;
      };
    });
  }

  stepLine(by: 1 | -1): void {
    const [run, step] = [this.results.replay.peek(), this.results.step.peek()];
    let next = (this.#index.peek() ?? this.#lines.peek().length - 1) + by;
    if (next < 0 || next >= this.#lines.peek().length) {
      if (!run || step === (by > 0 ? lastStep(run) : 0)) return;
      this.seek(step + by);
      next = by > 0 ? 0 : this.#lines.peek().length - 1;
    }
    this.#within.value = { lines: this.#lines.peek(), index: next };
  }
}
