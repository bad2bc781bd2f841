// Checks the programs of the open class, two students at a time.

import { signal } from "@preact/signals";
import type { GameId, Phrase } from "../../engine/types";
import { javaHelper } from "../java/helper";
import { ProgramRunner } from "../run/program-runner";
import type { Choice, Code, GameClue, HandIn, LinkedReport, Row } from "../wasm";
import { wasm } from "../wasm";
import type { Roster } from "./roster";
import type { Student } from "./storage";

/** Every student gets the same cases, which are also the command's. */
const SEED = 1;

const REASONS = {
  consent: {
    en: "It was not run, because you chose not to run Java.",
    ko: "Java 코드는 실행하지 않기로 해서 검사하지 않았습니다.",
  },
  java: {
    en: "It needs the Java helper, which was not connected.",
    ko: "Java 도우미가 연결되어 있지 않아 실행하지 못했습니다.",
  },
  runtime: {
    en: "The browser could not run this program, perhaps for lack of memory.",
    ko: "브라우저에서 이 코드를 실행하지 못했습니다. 메모리가 부족했을 수 있습니다.",
  },
  helper: { en: "The Java helper could not run this program.", ko: "Java 도우미가 이 코드를 실행하지 못했습니다." },
  "single-file": {
    en: "This single-file copy of gridstep has no compiler for this language.",
    ko: "파일 하나로 된 gridstep에는 이 언어의 컴파일러가 없습니다.",
  },
} satisfies Record<string, Phrase>;

class Stopped extends Error {}

export const usesJava = ({ handIn }: Student): boolean => handIn.programs.some(({ code }) => code.language === "java");

const usesOnlyPython = ({ handIn }: Student): boolean =>
  handIn.programs.every(({ code }) => code.language === "python");

export class Grading {
  readonly runners = [new ProgramRunner(), new ProgramRunner()] as const;
  readonly isRunning = signal(false);
  readonly hasDownloadFailed = signal(false);
  /** Whether the teacher lets Java programs run with their rights. */
  readonly allowsJava = signal(true);
  #stopping = new AbortController();

  constructor(private readonly roster: Roster) {}

  /** Whether a start would check this student. */
  readonly isDue = ({ rows, isProvisional }: Student): boolean =>
    !rows || (isProvisional === true && this.allowsJava.value && javaHelper.isConnected.value);

  readonly start = async (): Promise<void> => {
    this.stop();
    const { signal } = this.#stopping;
    [this.isRunning.value, this.hasDownloadFailed.value] = [true, false];
    const due = this.roster.students.peek().flatMap((student, index) => (this.isDue(student) ? [index] : []));
    try {
      const [usual] = this.#classGames();
      const waiting: number[] = [];
      await this.#forEach(due, signal, async (index, runner) => {
        await this.#identify(index, runner, usual, signal);
        if (wasm.isSettled(this.#handInOf(index))) await this.#check(index, runner, [], signal);
        else waiting.push(index);
      });
      // A program that showed no sign of its problem has waited to see what the rest of the class has solved.
      const games = this.#classGames();
      await this.#forEach(waiting, signal, (index, runner) => this.#check(index, runner, games, signal));
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
    } finally {
      if (!signal.aborted) this.stop();
    }
  };

  readonly stop = (): void => {
    this.#stopping.abort();
    this.#stopping = new AbortController();
    for (const runner of this.runners) runner.cancel();
    this.isRunning.value = false;
  };

  async #forEach(
    indices: number[],
    signal: AbortSignal,
    work: (index: number, runner: ProgramRunner) => Promise<void>,
  ): Promise<void> {
    const waiting = new Set(indices);
    const first = (suits: (student: Student) => boolean): number | undefined =>
      [...waiting].find((index) => suits(this.#student(index)));
    const queue = async (runner: ProgramRunner, isOwn: (student: Student) => boolean): Promise<void> => {
      for (;;) {
        if (signal.aborted) throw new Stopped();
        const index = first(isOwn) ?? first(usesOnlyPython);
        if (index === undefined) return;
        waiting.delete(index);
        // One student's Python program must not change the interpreter for the next.
        await work(index, runner).finally(() => signal.aborted || runner.restartPython());
      }
    };
    // There is only one Java helper, and a second C++ compiler would take much memory. Python fills both queues up.
    await Promise.all([
      queue(this.runners[0], (student) => !usesJava(student) && !usesOnlyPython(student)),
      queue(this.runners[1], usesJava),
    ]);
  }

  #student(index: number): Student {
    return this.roster.students.peek()[index] as Student;
  }

  /** Returns a hand-in with all that is known of its programs' problems. */
  #handInOf(index: number): HandIn {
    const [{ handIn, clues }, game] = [this.#student(index), this.roster.game.peek()];
    const clueAt = (at: number): GameClue | undefined => (game ? { certain: game } : clues?.[at]);
    return { ...handIn, programs: handIn.programs.map((each, at) => ({ ...each, clue: clueAt(at) ?? each.clue })) };
  }

  #classGames(): GameId[] {
    const programs = this.roster.students.peek().flatMap((_, index) => this.#handInOf(index).programs);
    return wasm.classGames(programs.map(({ clue }) => clue));
  }

  #canRun({ language }: Code): boolean {
    return language !== "java" || (this.allowsJava.peek() && javaHelper.isConnected.peek());
  }

  /** Ends the grading if it has been stopped, or if no further program could be run either. */
  #goOn(runner: ProgramRunner, signal: AbortSignal): void {
    const status = runner.status.peek();
    if (signal.aborted) throw new Stopped();
    if (status?.state !== "cannot-run" || status.why !== "download") return;
    this.hasDownloadFailed.value = true;
    throw new Stopped();
  }

  async #identify(index: number, runner: ProgramRunner, usual: GameId | undefined, signal: AbortSignal): Promise<void> {
    const [handIn, clues] = [this.#handInOf(index), [] as GameClue[]];
    if (wasm.isSettled(handIn)) return;
    for (const { code, clue } of handIn.programs) {
      clues.push(this.#canRun(code) ? await runner.identify(code, clue, usual) : clue);
      this.#goOn(runner, signal);
    }
    await this.roster.update(index, { ...this.#student(index), clues });
    this.#goOn(runner, signal);
  }

  async #check(index: number, runner: ProgramRunner, games: GameId[], signal: AbortSignal): Promise<void> {
    const [handIn, rows, reports] = [this.#handInOf(index), [] as Row[], [] as (LinkedReport | undefined)[]];
    let isProvisional = false;
    for (const choice of wasm.choosePrograms(handIn, games)) {
      const code = handIn.programs[choice.program]?.code as Code;
      const report =
        choice.game && this.#canRun(code) ? await runner.checkAs({ ...code, game: choice.game }, SEED) : undefined;
      this.#goOn(runner, signal);
      const reason = report ? undefined : this.#whySkipped(code, choice, runner);
      isProvisional ||= [REASONS.consent, REASONS.java, REASONS.helper].some((each) => each === reason);
      rows.push(report ? wasm.checkedRow(handIn, choice, report.outcome) : wasm.skippedRow(handIn, choice, reason));
      reports.push(report);
    }
    await this.roster.update(index, { ...this.#student(index), rows, isProvisional }, reports);
  }

  /** Returns nothing if the reason is that the problem is not known. */
  #whySkipped(code: Code, { game }: Choice, runner: ProgramRunner): Phrase | undefined {
    const status = runner.status.peek();
    if (!this.#canRun(code)) return this.allowsJava.peek() ? REASONS.java : REASONS.consent;
    if (status?.state !== "cannot-run" || status.why === "download") return game && REASONS.runtime;
    return typeof status.why === "string" ? REASONS[status.why] : status.why;
  }
}
