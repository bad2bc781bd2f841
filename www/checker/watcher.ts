// Records the path of the user's program on the current board, and finds the source line for the current step.

import { computed, effect, signal } from "@preact/signals";
import type { Phrase } from "../engine/types";
import type { BoardViewModel } from "../screens/shared/view-model";
import { readStoredJson, writeStorage } from "../ui/storage";
import { simulationOf } from "../work/activity";
import { hashOf } from "../work/fingerprint";
import type { Checker } from "./checker";
import type { HighlightedLine } from "./editor";
import { endComparison, failureOf } from "./failure";
import type { FollowedRun, Program, Watched } from "./wasm";
import { wasm } from "./wasm";

/** Details of a recorded run are valid only for one source text and one path, so they are keyed by both. */
const keyOf = (program?: Program, trail?: Uint8Array): string => hashOf([program?.source, trail]);

/**
 * Adds a recorded path to the current document without changing its cases. If there is none, it removes the old path.
 */
export function showWatched(model: BoardViewModel, { document }: Watched): void {
  const { store } = model;
  if (document) store.replace({ ...store.snapshot(), doc: { ...document, cases: store.cases.peek() } });
  else endComparison(model);
}

export class Watcher {
  readonly #latest = signal(readStoredJson<{ key: string; followed: FollowedRun }>("watched"));
  readonly #notFollowed = signal<{ on: string; why: Phrase }>();
  readonly #asked = signal<{ of: FollowedRun; index: number }>();
  readonly #wantsKit = signal(false);
  readonly #inputsKey = computed(() => {
    const { launch, selected, cases } = this.model.store.doc.value;
    return hashOf([this.checker.source.value, cases, selected, launch]);
  });

  readonly followed = computed((): FollowedRun | undefined => {
    const [program, report, latest] = [this.checker.program.value, this.checker.report.value, this.#latest.value];
    if (!this.model.results.programPath.value) return undefined;
    const [key, failure] = [keyOf(program, this.model.store.simulation.value?.trail), report && failureOf(report)];
    if (key === latest.key) return latest.followed;
    return failure && key === keyOf(program, simulationOf(failure)?.trail) ? report?.followed : undefined;
  });
  /** Why the program's path could not be recorded on the current board. */
  readonly notFollowed = computed(() =>
    this.#notFollowed.value?.on === this.#inputsKey.value ? this.#notFollowed.value.why : undefined,
  );
  /** Without the helper, recording a Java program's path needs a separate kit, which is shown instead of the checking kit. */
  readonly kit = computed(() => {
    const program = this.checker.program.value;
    const isWanted = this.#wantsKit.value && program && this.checker.needsKit.value;
    return isWanted ? wasm.kitToWatch({ program, document: this.model.store.doc.value }) : undefined;
  });

  /**
   * For Python, the index in `stops` of the line about to run: the one the user stepped to, or else the step's main
   * line.
   */
  readonly stop = computed(() => {
    const [followed, step, asked] = [this.followed.value, this.#step.value, this.#asked.value];
    const stops = followed?.stops ?? [];
    if (asked && asked.of === followed && stops[asked.index]?.step === step) return asked.index;
    const mainLine = stops.findIndex((each) => each.step === step && each.line === followed?.remarks[step]?.line);
    return mainLine < 0 ? stops.findIndex((each) => each.step === step) : mainLine;
  });
  readonly #step = computed(() =>
    Math.min(this.model.player.position.value, (this.followed.value?.remarks.length ?? 1) - 1),
  );
  readonly highlighted = computed((): HighlightedLine | undefined => {
    const [followed, step] = [this.followed.value, this.#step.value];
    const { line: mainLine, text } = followed?.remarks[step] ?? {};
    const line = followed?.stops[this.stop.value]?.line ?? mainLine;
    const departure = this.model.results.programPath.value?.departure;
    const isBlamed =
      departure?.line === line && departure?.kind !== "counts" && this.model.player.position.value === departure?.step;
    return line ? { line, note: line === mainLine ? text : "", kind: isBlamed ? "blamed" : "running" } : undefined;
  });

  constructor(
    private readonly model: BoardViewModel,
    private readonly checker: Checker,
  ) {
    effect(() => void writeStorage("session", "watched", JSON.stringify(this.#latest.value)));
    effect(() => {
      const followed = this.followed.value;
      model.programSource.value = {
        array: followed?.array ?? "",
        sentence: followed?.sentence,
        isChanged: !followed && checker.source.value !== "",
      };
    });
    checker.source.subscribe(this.dropKit);
  }

  readonly start = async (): Promise<void> => {
    const [program, document, inputsKey] = [
      this.checker.program.peek(),
      this.model.store.doc.peek(),
      this.#inputsKey.peek(),
    ];
    this.#notFollowed.value = undefined;
    this.checker.useBoard();
    if (this.checker.needsKit.peek()) this.#wantsKit.value = true;
    else if (program) {
      const found = await this.checker.runner.watch(program, document);
      if (inputsKey !== this.#inputsKey.peek() || !found) return;
      if ("verdict" in found) this.checker.conclude(program, found);
      else if (found.notFollowed) this.#notFollowed.value = { on: inputsKey, why: found.notFollowed };
      else this.#show(found);
    }
  };

  readonly dropKit = (): void => {
    this.#wantsKit.value = false;
  };

  /** Reads the kit's output. Returns an error message if it holds no usable path. */
  readKit(text: string): Phrase | undefined {
    const program = this.checker.program.peek();
    const found = program && wasm.watchKit({ program, document: this.model.store.doc.peek() }, text);
    if (found?.document) this.#show(found);
    return found?.notFollowed;
  }

  stepLine(by: 1 | -1): void {
    const [of, index] = [this.followed.peek(), this.stop.peek() + by];
    const stop = of?.stops[index];
    if (!of || !stop) return;
    this.#asked.value = { of, index };
    this.model.player.seek(stop.step);
  }

  #show(found: Watched): void {
    const trail = found.document && simulationOf(found.document)?.trail;
    this.#latest.value = { key: keyOf(this.checker.program.peek(), trail), followed: found.followed };
    this.#wantsKit.value = false;
    showWatched(this.model, found);
  }
}
