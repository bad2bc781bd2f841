// The program's own path on the board shown, and the line of its source that goes with the step shown.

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

/** A pursuit holds for one source and one trail. */
const keyOf = (program?: Program, trail?: Uint8Array): string => hashOf([program?.source, trail]);

/** A trail that is put on the board shown changes nothing else about it. Without one, the last goes. */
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
  readonly #subject = computed(() => {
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
  /** Why the program could not be watched on the board as it is. */
  readonly notFollowed = computed(() =>
    this.#notFollowed.value?.on === this.#subject.value ? this.#notFollowed.value.why : undefined,
  );
  /** Java is watched through a kit of its own, which then stands in place of the one that checks. */
  readonly kit = computed(() => {
    const program = this.checker.program.value;
    const isWanted = this.#wantsKit.value && program?.language === "java";
    return isWanted ? wasm.kitToWatch({ program, document: this.model.store.doc.value }) : undefined;
  });

  /** In Python, the index of the line that is about to run: one stepped to, or else the one that stands for the step. */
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
  readonly lit = computed((): HighlightedLine | undefined => {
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
      model.programSource.value = { array: followed?.array ?? "", isChanged: !followed && checker.source.value !== "" };
    });
    checker.source.subscribe(this.dropKit);
  }

  readonly start = async (): Promise<void> => {
    const [program, document, subject] = [
      this.checker.program.peek(),
      this.model.store.doc.peek(),
      this.#subject.peek(),
    ];
    this.#notFollowed.value = undefined;
    if (program?.language === "java") this.#wantsKit.value = true;
    else if (program) {
      const found = await this.checker.runner.watch(program, document);
      if (subject !== this.#subject.peek() || !found) return;
      if ("verdict" in found) this.checker.conclude(program, found);
      else if (found.notFollowed) this.#notFollowed.value = { on: subject, why: found.notFollowed };
      else this.#show(found);
    }
  };

  readonly dropKit = (): void => {
    this.#wantsKit.value = false;
  };

  /** Takes what the kit printed, or returns why it cannot. */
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
