// Holds the user's program and the result of checking it. Both survive a reload, and a result is shown only while the
// program, language and game are unchanged.

import { batch, computed, effect, signal } from "@preact/signals";
import { core } from "../engine/core";
import type { Phrase } from "../engine/types";
import type { BoardViewModel } from "../screens/shared/view-model";
import { readStorage, readStoredJson, writeStorage } from "../ui/storage";
import { endComparison, showReport } from "./failure";
import { javaHelper } from "./java/helper";
import { ProgramRunner } from "./run/program-runner";
import type { Code, Kit, LinkedReport, Program, ProgramLanguage } from "./wasm";
import { wasm } from "./wasm";

interface CheckResult {
  of: Program;
  report: LinkedReport;
  seed: number;
  /** The output of each round of the Java kit. */
  printed: string[];
}

interface StoredCheck {
  name: string;
  /** The language that the user chose, which overrides the detected one. */
  chosen?: ProgramLanguage;
  result?: CheckResult;
  /** Whether the open board has to do with this program: it failed on it, or the user chose it. */
  hasBoard?: boolean;
  /** Whose program it is, if a teacher has opened it from the class's table. */
  student?: string;
  /** The teacher's own program, while the student's is in its place. */
  own?: { source: string; stored: StoredCheck };
}

const isSame = (a: Program | undefined, b: Program): boolean =>
  a?.source === b.source && a.language === b.language && a.game === b.game;

export class Checker {
  readonly runner = new ProgramRunner();
  readonly #source = signal(readStorage("session", "program") ?? "");
  readonly #stored = signal<StoredCheck>({ name: "", ...readStoredJson<StoredCheck>("check") });
  /** Set while the page is switching to the game that the program solves. */
  readonly #switching = signal<Promise<void>>();
  /** The random seed of the latest check that ran in the page. */
  #seed = 1;
  readonly #chosen = computed(() => this.#stored.value.chosen);

  readonly source = computed(() => this.#source.value);
  readonly name = computed(() => this.#stored.value.name);
  readonly hasBoard = computed(() => this.#stored.value.hasBoard === true && this.source.value.trim() !== "");
  readonly detected = computed(() => wasm.detect(this.name.value, this.source.value));
  readonly language = computed(() => this.#chosen.value ?? this.detected.value.language);
  readonly program = computed((): Program | undefined => {
    const [name, source, language] = [this.name.value, this.source.value, this.language.value];
    const isReady = source.trim() && !this.detected.value.isTooLong && !this.#switching.value;
    return language && isReady ? { name, source, language, game: this.model.store.game.value } : undefined;
  });
  readonly #result = computed(() => {
    const { result } = this.#stored.value;
    return result && isSame(this.program.value, result.of) ? result : undefined;
  });
  readonly report = computed(() => this.#result.value?.report);
  /** The report that is available early, while the program is still being recorded. */
  readonly earlyReport = computed(() => {
    const status = this.runner.status.value;
    return status?.state === "following" ? status.report : undefined;
  });
  readonly student = computed(() => this.#stored.value.student);
  readonly needsKit = computed(() => this.language.value === "java" && !javaHelper.isConnected.value);
  readonly kit = computed((): Kit | undefined => {
    const program = this.program.value;
    return program && this.needsKit.value ? wasm.kit(program, this.#result.value?.printed ?? []) : undefined;
  });

  constructor(private readonly model: BoardViewModel) {
    effect(() => void writeStorage("session", "program", this.source.value));
    effect(() => void writeStorage("session", "check", JSON.stringify(this.#stored.value)));
    this.program.subscribe(this.runner.cancel);
    // That the helper was gone is no longer news once it is back.
    this.needsKit.subscribe((needsKit) => needsKit || this.runner.cancel());
    // Errors can be ignored here, because they will happen again and be reported when the user starts a check.
    this.language.subscribe((language) => this.runner.warm(language ?? "python").catch(() => undefined));
  }

  /** Updates the source after an edit. Passing a name, even an empty one, means that this is a different program. */
  write(source: string, name?: string): void {
    const before = this.detected.peek().game;
    // Keep the comparison while the user fixes the same program, but clear it for a different program.
    const clearForAnother = (): void => {
      if (name !== undefined) endComparison(this.model);
    };
    batch(() => {
      clearForAnother();
      this.#source.value = source;
      if (name !== undefined) this.#stored.value = { name, result: this.#stored.peek().result };
      // Switch games only when the detected game changes or the program is new, so a manual choice is not overridden.
      const [{ game, isCertain }, open] = [this.detected.peek(), this.model.store.game.peek()];
      // A declared game has no typical words, so its programs may look like another game's by chance.
      const isTrusted = isCertain || !core.declaration(open);
      if (game && isTrusted && (game !== before || name !== undefined) && game !== open)
        this.#switching.value = this.model.session
          .switchGame(game)
          .then(clearForAnother)
          .finally(() => (this.#switching.value = undefined));
    });
  }

  /** Shows a student's program with the report that it got. The page must already be at its game. */
  openStudent(student: string, { name, source, language }: Code, report?: LinkedReport): void {
    const own = this.#stored.peek().own ?? { source: this.#source.peek(), stored: this.#stored.peek() };
    batch(() => {
      endComparison(this.model);
      [this.#source.value, this.#stored.value] = [source, { name, chosen: language, student, own }];
    });
    const program = this.program.peek();
    if (program && report) this.conclude(program, report);
  }

  /** Brings the teacher's own program back. */
  closeStudent(): void {
    const { own } = this.#stored.peek();
    if (!own) return;
    batch(() => {
      this.write(own.source, own.stored.name);
      this.#stored.value = { ...own.stored, hasBoard: false };
    });
  }

  isProgram(text: string): boolean {
    return wasm.detect("", text).language !== undefined;
  }

  choose(chosen: ProgramLanguage): void {
    this.#stored.value = { ...this.#stored.peek(), chosen };
  }

  /** Keeps the open board in view beside the program. */
  useBoard(): void {
    this.#stored.value = { ...this.#stored.peek(), hasBoard: true };
  }

  /** Waits until the page has switched to the program's game, which would cancel any run. */
  async settled(): Promise<void> {
    await this.#switching.peek();
  }

  /** Starts a check. After a pass it uses a new seed, so that checking again tries different cases. */
  readonly start = async (): Promise<void> => {
    await this.settled();
    const [program, before] = [this.program.peek(), this.#result.peek()];
    if (!program) return;
    const seed = before?.report.verdict === "pass" ? before.seed + 1 : (before?.seed ?? 1);
    this.#seed = seed;
    this.#stored.value = { ...this.#stored.peek(), result: undefined };
    const report = await this.runner.check(program, seed);
    if (typeof report === "string") {
      await this.model.session.switchGame(report);
      if (isSame(this.program.peek(), { ...program, game: report })) await this.start();
    } else if (report) this.#storeResult({ of: program, report, seed, printed: [] });
  };

  /** Cancels the check. If the verdict is already known it is kept, without a recording. */
  readonly cancel = (): void => {
    const [program, report] = [this.program.peek(), this.earlyReport.peek()];
    this.runner.cancel();
    if (program && report) this.#storeResult({ of: program, report, seed: this.#seed, printed: [] });
  };

  /** Stores a report from outside a check, for example when a program fails to compile while it is being watched. */
  conclude(of: Program, report: LinkedReport): void {
    this.#storeResult({ of, report, seed: 1, printed: [] });
  }

  /** Reads the Java kit's output, as the next round or else as a new first round. Returns an error if neither works. */
  readKit(text: string): Phrase | undefined {
    const program = this.program.peek();
    const earlier = this.kit.peek()?.isFurther ? (this.#result.peek()?.printed ?? []) : [];
    let readError: Phrase | undefined;
    for (const printed of earlier.length > 0 ? [[...earlier, text], [text]] : [[text]]) {
      const { report, error } = program ? wasm.kit(program, printed) : { report: undefined, error: undefined };
      if (program && report && !error) return void this.#storeResult({ of: program, report, seed: 1, printed });
      readError ??= error;
    }
    return readError;
  }

  #storeResult(result: CheckResult): void {
    this.#stored.value = { ...this.#stored.peek(), result, hasBoard: Boolean(result.report.link) };
    showReport(this.model, result.report);
  }
}
