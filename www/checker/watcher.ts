// The program's own path on the board shown, and the line of its source that goes with the step shown.

import { computed, effect, signal } from "@preact/signals";
import type { Phrase } from "../engine/types";
import type { Desk } from "../screens/desk/desk";
import { keep, loadKept } from "../ui/storage";
import { studyOf } from "../work/activity";
import { digest } from "../work/print";
import type { Checker } from "./checker";
import type { Lit } from "./editor";
import { endComparison, failureOf } from "./failure";
import type { Program, Pursuit, Watched } from "./wasm";
import { wasm } from "./wasm";

/** A pursuit holds for one source and one trail. */
const keyOf = (program?: Program, trail?: Uint8Array): string => digest([program?.source, trail]);

/** A trail that is put on the board shown changes nothing else about it. Without one, the last goes. */
export function showWatched(desk: Desk, { document }: Watched): void {
  const { store } = desk;
  if (document) store.replace({ ...store.snapshot(), doc: { ...document, cases: store.cases.peek() } });
  else endComparison(desk);
}

export class Watcher {
  readonly #latest = signal(loadKept<{ key: string; pursuit: Pursuit }>("watched"));
  readonly #lost = signal<{ on: string; why: Phrase }>();
  readonly #asked = signal<{ of: Pursuit; index: number }>();
  readonly #wantsKit = signal(false);
  readonly #subject = computed(() => {
    const { launch, selected, cases } = this.desk.store.doc.value;
    return digest([this.checker.source.value, cases, selected, launch]);
  });

  readonly pursuit = computed((): Pursuit | undefined => {
    const [program, report, latest] = [this.checker.program.value, this.checker.report.value, this.#latest.value];
    if (!this.desk.showing.ownPath.value) return undefined;
    const [key, failure] = [keyOf(program, this.desk.store.study.value?.trail), report && failureOf(report)];
    if (key === latest.key) return latest.pursuit;
    return failure && key === keyOf(program, studyOf(failure)?.trail) ? report?.pursuit : undefined;
  });
  /** Why the program could not be watched on the board as it is. */
  readonly lost = computed(() => (this.#lost.value?.on === this.#subject.value ? this.#lost.value.why : undefined));
  /** Java is watched through a kit of its own, which then stands in place of the one that checks. */
  readonly kit = computed(() => {
    const program = this.checker.program.value;
    const isWanted = this.#wantsKit.value && program?.language === "java";
    return isWanted ? wasm.kitToWatch({ program, document: this.desk.store.doc.value }) : undefined;
  });

  /** In Python, the index of the line that is about to run: one stepped to, or else the one that stands for the step. */
  readonly stop = computed(() => {
    const [pursuit, step, asked] = [this.pursuit.value, this.#step.value, this.#asked.value];
    const stops = pursuit?.stops ?? [];
    if (asked && asked.of === pursuit && stops[asked.index]?.step === step) return asked.index;
    const telling = stops.findIndex((each) => each.step === step && each.line === pursuit?.remarks[step]?.line);
    return telling < 0 ? stops.findIndex((each) => each.step === step) : telling;
  });
  readonly #step = computed(() =>
    Math.min(this.desk.player.position.value, (this.pursuit.value?.remarks.length ?? 1) - 1),
  );
  readonly lit = computed((): Lit | undefined => {
    const [pursuit, step] = [this.pursuit.value, this.#step.value];
    const { line: telling, text } = pursuit?.remarks[step] ?? {};
    const line = pursuit?.stops[this.stop.value]?.line ?? telling;
    const departure = this.desk.showing.ownPath.value?.departure;
    const isBlamed =
      departure?.line === line && departure?.kind !== "counts" && this.desk.player.position.value === departure?.step;
    return line ? { line, note: line === telling ? text : "", kind: isBlamed ? "blamed" : "running" } : undefined;
  });

  constructor(
    private readonly desk: Desk,
    private readonly checker: Checker,
  ) {
    effect(() => void keep("session", "watched", JSON.stringify(this.#latest.value)));
    effect(() => {
      const pursuit = this.pursuit.value;
      desk.ownSource.value = { array: pursuit?.array ?? "", isChanged: !pursuit && checker.source.value !== "" };
    });
    checker.source.subscribe(this.dropKit);
  }

  readonly start = async (): Promise<void> => {
    const [program, document, subject] = [
      this.checker.program.peek(),
      this.desk.store.doc.peek(),
      this.#subject.peek(),
    ];
    this.#lost.value = undefined;
    if (program?.language === "java") this.#wantsKit.value = true;
    else if (program) {
      const found = await this.checker.hunter.watch(program, document);
      if (subject !== this.#subject.peek() || !found) return;
      if ("verdict" in found) this.checker.conclude(program, found);
      else if (found.lost) this.#lost.value = { on: subject, why: found.lost };
      else this.#show(found);
    }
  };

  readonly dropKit = (): void => {
    this.#wantsKit.value = false;
  };

  /** Takes what the kit printed, or returns why it cannot. */
  readKit(text: string): Phrase | undefined {
    const program = this.checker.program.peek();
    const found = program && wasm.watchKit({ program, document: this.desk.store.doc.peek() }, text);
    if (found?.document) this.#show(found);
    return found?.lost;
  }

  stepLine(by: 1 | -1): void {
    const [of, index] = [this.pursuit.peek(), this.stop.peek() + by];
    const stop = of?.stops[index];
    if (!of || !stop) return;
    this.#asked.value = { of, index };
    this.desk.player.seek(stop.step);
  }

  #show(found: Watched): void {
    const trail = found.document && studyOf(found.document)?.trail;
    this.#latest.value = { key: keyOf(this.checker.program.peek(), trail), pursuit: found.pursuit };
    this.#wantsKit.value = false;
    showWatched(this.desk, found);
  }
}
