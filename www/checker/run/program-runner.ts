// Runs the user's program on the cases that the core's search for a counterexample (a `Hunt`) asks for.

import { type ReadonlySignal, signal } from "@preact/signals";
import { EngineError } from "../../engine/guard";
import type { Doc, GameId, Phrase } from "../../engine/types";
import { HelperFailure, java } from "../java/runtime";
import type {
  Code,
  GameClue,
  LinkedReport,
  Program,
  ProgramLanguage,
  Progress,
  RecordedRuns,
  RunResult,
  Task,
  TimedRuns,
  Watched,
} from "../wasm";
import { wasm } from "../wasm";
import type { RunTask, Runtime } from "./runtimes";

/** Progress is updated at most once in this many milliseconds, so that rendering does not slow the search. */
const REDRAW_INTERVAL = 80;
/** How many builds to cache. A check needs up to three: the program, its recorded copy and our own solution. */
const MAX_CACHED_BUILDS = 6;

export type Status =
  | { state: "downloading"; language: ProgramLanguage; done: number; total: number }
  | ({ state: "running" } & Progress)
  | { state: "starting" | "compiling" | "timing" }
  /** The program is being recorded, which needs a second build. In a check, the verdict is already known. */
  | { state: "following"; report?: LinkedReport }
  /** The program could not be run, for a reason that is not its fault. */
  | { state: "cannot-run"; why: "download" | "single-file" | "runtime" | "helper" | Phrase };

type SetStatus = (status: Status) => void;
/** Either a runnable program with its warnings, or the compiler's errors from each build that was tried. */
type Built = { run: RunTask; messages: string } | { run?: undefined; compileErrors: string[] };

class CannotRun extends Error {
  constructor(readonly why: Extract<Status, { state: "cannot-run" }>["why"]) {
    super("cannot-run");
  }
}

async function compile(program: Code, runtime: Runtime): Promise<Built> {
  const compileErrors: string[] = [];
  for (let build = wasm.build(program, compileErrors); build; build = wasm.build(program, compileErrors)) {
    const { run, messages } = await runtime.build(build, compileErrors.length > 0);
    if (run) return { run, messages };
    compileErrors.push(messages);
  }
  return { compileErrors };
}

async function settle(clue: GameClue, run: RunTask, usual?: GameId): Promise<{ clue: GameClue; game?: GameId }> {
  for (const runs: RunResult[] = []; ; ) {
    const next = wasm.settleGame(clue, usual, runs);
    if ("settled" in next) return next.settled;
    runs.push(await run(next.run));
  }
}

function notCompiled(program: Code, compileErrors: string[]): LinkedReport {
  const limit = wasm.pageLimit(program, compileErrors);
  if (limit) throw new CannotRun(limit);
  return wasm.notCompiled(program, compileErrors);
}

export class ProgramRunner {
  readonly #status = signal<Status>();
  readonly #runtimes: Partial<Record<"python" | "clang" | "java", Runtime>> = {};
  /** Recent builds, keyed by language, source and what is recorded. */
  readonly #built = new Map<string, Built>();
  #busy?: Runtime;
  #generation = 0;

  readonly status: ReadonlySignal<Status | undefined> = this.#status;

  /**
   * Checks a program. If it turns out to solve another game, that game is returned instead. Like `watch`, it resolves to
   * undefined if it is cancelled or the program cannot be run here.
   */
  check(program: Program, seed: number): Promise<LinkedReport | GameId | undefined> {
    return this.#buildAndRun(program, async (runtime, run, messages, setStatus) => {
      const { game } = await settle(wasm.chosenClue(program), run);
      return game === program.game ? this.#check(program, seed, runtime, run, messages, setStatus) : game;
    });
  }

  /** Checks a program whose game is settled. */
  checkAs(program: Program, seed: number): Promise<LinkedReport | undefined> {
    return this.#buildAndRun(program, (...built) => this.#check(program, seed, ...built));
  }

  /** Runs a program to find out which game it solves. If that shows nothing, the clue is returned as it is. */
  async identify(code: Code, clue: GameClue, usual?: GameId): Promise<GameClue> {
    if ("settled" in wasm.settleGame(clue, usual, [])) return clue;
    const found = await this.#buildAndRun(code, (_, run) => settle(clue, run, usual));
    return found && "clue" in found ? found.clue : clue;
  }

  restartPython(): void {
    this.#runtimes.python?.stop();
  }

  async #check(
    program: Program,
    seed: number,
    runtime: Runtime,
    run: RunTask,
    messages: string,
    setStatus: SetStatus,
  ): Promise<LinkedReport | undefined> {
    const { hunt, timed } = await this.#hunt(program, seed, runtime, run, setStatus);
    const { report, tasks } = wasm.conclude(hunt, program, timed, messages);
    setStatus({ state: "following", report });
    // The verdict is still valid if recording fails.
    return wasm.report(hunt, program, await this.#runCopy(wasm.recordedCopy(program), runtime, tasks).catch(() => []));
  }

  /** Records the program's path on a document's selected case. If it does not compile, a report is returned instead. */
  watch(program: Program, document: Doc): Promise<Watched | LinkedReport | undefined> {
    return this.#buildAndRun(program, async (runtime, run, _, setStatus) => {
      const tasks = wasm.tasksToWatch(document);
      setStatus({ state: "following" });
      const recorded = await this.#runCopy(wasm.recordedCopy(program), runtime, tasks);
      return wasm.watch({ program, document }, { recorded, plain: await run(tasks.at(-1) as Task) });
    });
  }

  /** Runs any program on an input, and then its recorded copy. If it does not compile, a report is returned instead. */
  record(code: Code, input: string): Promise<RecordedRuns | LinkedReport | undefined> {
    return this.#buildAndRun(code, async (runtime, run, _, setStatus) => {
      setStatus({ state: "following" });
      const original = await run(wasm.taskToRecord(input, false));
      const [copy] = await this.#runCopy(wasm.copyToRecord(code, original), runtime, [wasm.taskToRecord(input, true)]);
      return { original, copy };
    });
  }

  async #buildAndRun<T>(
    program: Code,
    work: (runtime: Runtime, run: RunTask, messages: string, setStatus: SetStatus) => Promise<T>,
  ): Promise<T | LinkedReport | undefined> {
    this.cancel();
    const generation = this.#generation;
    const setStatus = (status?: Status): void => {
      if (generation !== this.#generation) throw new Error("cancelled");
      this.#status.value = status;
    };
    try {
      setStatus({ state: "starting" });
      const runtime = await this.#load(program, (status) => generation === this.#generation && setStatus(status));
      setStatus({ state: "compiling" });
      const built = await this.#build(program, runtime);
      const result = built.run
        ? await work(runtime, built.run, built.messages, setStatus)
        : notCompiled(program, built.compileErrors);
      setStatus();
      return result;
    } catch (error) {
      if (generation !== this.#generation) return undefined;
      const why = error instanceof CannotRun ? error.why : error instanceof HelperFailure ? "helper" : "runtime";
      setStatus(error instanceof EngineError ? undefined : { state: "cannot-run", why });
      return undefined;
    } finally {
      if (generation === this.#generation) this.#busy = undefined;
    }
  }

  readonly cancel = (): void => {
    this.#generation++;
    this.#busy?.stop();
    this.#busy = undefined;
    this.#status.value = undefined;
  };

  /** Starts a runtime ahead of time, because starting takes seconds. It does nothing if a download would be needed. */
  async warm(language: ProgramLanguage): Promise<void> {
    if (language === "java") return;
    const runtime = await this.#runtimeOf(language);
    if (await runtime.isCached()) await runtime.load(() => {});
  }

  async #runtimeOf(language: ProgramLanguage): Promise<Runtime> {
    if (language === "java") {
      this.#runtimes.java ??= java();
      return this.#runtimes.java;
    }
    if (import.meta.env.MODE === "single") throw new CannotRun("single-file");
    const [name, all] = [language === "python" ? "python" : "clang", await import("./runtimes")] as const;
    this.#runtimes[name] ??= all[name]();
    return this.#runtimes[name];
  }

  async #load({ language }: Code, setStatus: SetStatus): Promise<Runtime> {
    const generation = this.#generation;
    try {
      const runtime = await this.#runtimeOf(language);
      if (generation !== this.#generation) return runtime;
      this.#busy = runtime;
      await runtime.load((done, total) =>
        setStatus(done < total ? { state: "downloading", language, done, total } : { state: "starting" }),
      );
      return runtime;
    } catch (error) {
      throw error instanceof CannotRun ? error : new CannotRun("download");
    }
  }

  async #build(program: Code, runtime: Runtime): Promise<Built> {
    const key = JSON.stringify([program.language, program.source, program.recording]);
    const built = this.#built.get(key) ?? (await compile(program, runtime));
    this.#built.delete(key);
    if (built.run) this.#built.set(key, built);
    for (const old of [...this.#built.keys()].slice(0, -MAX_CACHED_BUILDS)) this.#built.delete(old);
    return built;
  }

  async #listing(program: Program, runtime: Runtime): Promise<RunTask> {
    const { run } = await this.#build(wasm.listing(program), runtime);
    if (!run) throw new CannotRun("runtime");
    return run;
  }

  /** Runs a recorded copy. Returns no results if it does not compile. */
  async #runCopy(copy: Code, runtime: Runtime, tasks: Task[]): Promise<RunResult[]> {
    if (tasks.length === 0) return [];
    const [{ run }, runs] = [await this.#build(copy, runtime), [] as RunResult[]];
    if (run) for (const task of tasks) runs.push(await run(task));
    return runs;
  }

  async #hunt(
    program: Program,
    seed: number,
    runtime: Runtime,
    run: RunTask,
    setStatus: SetStatus,
  ): Promise<{ hunt: ReturnType<typeof wasm.newHunt>; timed: TimedRuns }> {
    // The garbage collector frees this object, which is safe even after a WebAssembly trap has replaced the instance.
    const hunt = wasm.newHunt(program.game, seed);
    for (let drawn = 0; wasm.progress(hunt).phase !== "done"; ) {
      if (performance.now() - drawn > REDRAW_INTERVAL) {
        setStatus({ state: "running", ...wasm.progress(hunt) });
        drawn = performance.now();
      }
      const task = wasm.nextTask(hunt);
      if (!task) continue;
      const ran = await run(task);
      // A page cannot measure CPU time, so we run our own solution to see how slow the computer currently is.
      const comparison = wasm.listingTask(hunt, ran);
      const ours = comparison && (await (await this.#listing(program, runtime))(comparison));
      if (!ours || !wasm.extendLimits(hunt, ours)) wasm.reportTask(hunt, ran);
    }
    const task = wasm.timedTask(hunt);
    if (!task) return { hunt, timed: { yours: undefined, ours: undefined } };
    setStatus({ state: "timing" });
    const ours = await this.#listing(program, runtime);
    // The user's program has warmed up during the search, so give our solution a warm-up run too.
    await ours(task);
    return { hunt, timed: { yours: await run(task), ours: await ours(task) } };
  }
}
