// The user's program and what is known of it. All of it survives a reload, and no result outlives what it was made from.

import { batch, computed, effect, signal } from "@preact/signals";
import type { Phrase } from "../engine/types";
import type { BoardViewModel } from "../screens/shared/view-model";
import { readStorage, readStoredJson, writeStorage } from "../ui/storage";
import { endComparison, showReport } from "./failure";
import { ProgramRunner } from "./run/program-runner";
import type { Kit, LinkedReport, Program, ProgramLanguage } from "./wasm";
import { wasm } from "./wasm";

interface CheckResult {
  of: Program;
  report: LinkedReport;
  seed: number;
  /** What each round of the kit printed. */
  printed: string[];
}

interface StoredCheck {
  name: string;
  /** In place of the detected language. */
  chosen?: ProgramLanguage;
  result?: CheckResult;
}

const isSame = (a: Program | undefined, b: Program): boolean =>
  a?.source === b.source && a.language === b.language && a.game === b.game;

export class Checker {
  readonly runner = new ProgramRunner();
  readonly #source = signal(readStorage("session", "program") ?? "");
  readonly #kept = signal<StoredCheck>({ name: "", ...readStoredJson<StoredCheck>("check") });
  /** The page is on its way to the program's game. */
  readonly #switching = signal<Promise<void>>();
  /** That of the latest check in the page. */
  #seed = 1;
  readonly #chosen = computed(() => this.#kept.value.chosen);

  readonly source = computed(() => this.#source.value);
  readonly name = computed(() => this.#kept.value.name);
  readonly detected = computed(() => wasm.detect(this.name.value, this.source.value));
  readonly language = computed(() => this.#chosen.value ?? this.detected.value.language);
  readonly program = computed((): Program | undefined => {
    const [name, source, language] = [this.name.value, this.source.value, this.language.value];
    const isReady = source.trim() && !this.detected.value.isTooLong && !this.#switching.value;
    return language && isReady ? { name, source, language, game: this.model.store.game.value } : undefined;
  });
  readonly #result = computed(() => {
    const { result } = this.#kept.value;
    return result && isSame(this.program.value, result.of) ? result : undefined;
  });
  readonly report = computed(() => this.#result.value?.report);
  /** The verdict while the program's path is still being found. */
  readonly earlyReport = computed(() => {
    const status = this.runner.status.value;
    return status?.state === "following" ? status.report : undefined;
  });
  readonly kit = computed((): Kit | undefined => {
    const program = this.program.value;
    return program?.language === "java" ? wasm.kit(program, this.#result.value?.printed ?? []) : undefined;
  });

  constructor(private readonly model: BoardViewModel) {
    effect(() => void writeStorage("session", "program", this.source.value));
    effect(() => void writeStorage("session", "check", JSON.stringify(this.#kept.value)));
    this.program.subscribe(this.runner.cancel);
    // Whatever goes wrong here is met again, and told, when the user asks for a check.
    this.language.subscribe((language) => this.runner.warm(language ?? "python").catch(() => undefined));
  }

  /** Takes an edit; or with a name, if only an empty one, another program. */
  write(source: string, name?: string): void {
    const before = this.detected.peek().game;
    // The comparison stays beside a program that is being mended, but has nothing to do with another.
    const clearForAnother = (): void => {
      if (name !== undefined) endComparison(this.model);
    };
    batch(() => {
      clearForAnother();
      this.#source.value = source;
      if (name !== undefined) this.#kept.value = { ...this.#kept.peek(), name, chosen: undefined };
      // The user's own choice of game holds until the program says something new.
      const { game } = this.detected.peek();
      if (game && (game !== before || name !== undefined) && game !== this.model.store.game.peek())
        this.#switching.value = this.model.session
          .switchGame(game)
          .then(clearForAnother)
          .finally(() => (this.#switching.value = undefined));
    });
  }

  isProgram(text: string): boolean {
    return wasm.detect("", text).language !== undefined;
  }

  choose(chosen: ProgramLanguage): void {
    this.#kept.value = { ...this.#kept.peek(), chosen };
  }

  /** A program that has passed meets other cases the next time. */
  readonly start = async (): Promise<void> => {
    await this.#switching.peek();
    const [program, before] = [this.program.peek(), this.#result.peek()];
    if (!program) return;
    const seed = before?.report.verdict === "pass" ? before.seed + 1 : (before?.seed ?? 1);
    this.#seed = seed;
    this.#kept.value = { ...this.#kept.peek(), result: undefined };
    const report = await this.runner.check(program, seed);
    if (report) this.#settle({ of: program, report, seed, printed: [] });
  };

  /** A verdict that is there already is kept, without its path. */
  readonly cancel = (): void => {
    const [program, report] = [this.program.peek(), this.earlyReport.peek()];
    this.runner.cancel();
    if (program && report) this.#settle({ of: program, report, seed: this.#seed, printed: [] });
  };

  /** Takes a result that came another way, as when a program that was to be watched does not compile. */
  conclude(of: Program, report: LinkedReport): void {
    this.#settle({ of, report, seed: 1, printed: [] });
  }

  /** Takes what a kit printed, as the next round or else as the first. Returns why it cannot. */
  readKit(text: string): Phrase | undefined {
    const program = this.program.peek();
    const earlier = this.kit.peek()?.isFurther ? (this.#result.peek()?.printed ?? []) : [];
    let refused: Phrase | undefined;
    for (const printed of earlier.length > 0 ? [[...earlier, text], [text]] : [[text]]) {
      const { report, error } = program ? wasm.kit(program, printed) : { report: undefined, error: undefined };
      if (program && report && !error) return void this.#settle({ of: program, report, seed: 1, printed });
      refused ??= error;
    }
    return refused;
  }

  #settle(result: CheckResult): void {
    this.#kept.value = { ...this.#kept.peek(), result };
    showReport(this.model, result.report);
  }
}
