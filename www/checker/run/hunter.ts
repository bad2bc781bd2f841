// Drives the core's hunt with a program that runs in the page.

import { type ReadonlySignal, signal } from "@preact/signals";
import { EngineFault } from "../../engine/guard";
import type { Doc, Phrase } from "../../engine/types";
import type { LinkedReport, Program, ProgramLanguage, Progress, Ran, Task, TimedRuns, Watched } from "../wasm";
import { wasm } from "../wasm";
import type { Run, Runtime } from "./runtimes";

/** The count of cases is redrawn after this many milliseconds. */
const REDRAW = 80;
/** A program, the same with probes, and the listings. */
const MOST_BUILT = 6;

export type Status =
  | { state: "downloading"; done: number; total: number }
  | ({ state: "running" } & Progress)
  | { state: "starting" | "compiling" | "timing" }
  /** After a check, the verdict is known by now. The path takes a second build. */
  | { state: "following"; report?: LinkedReport }
  /** The program has no verdict, by no fault of its own. */
  | { state: "refused"; why: "download" | "single-file" | "runtime" | Phrase };

type Tell = (status: Status) => void;
/** A program that compiles, with its warnings; or else what the compiler said of each build that was tried. */
type Built = { run: Run; messages: string } | { run?: undefined; refusals: string[] };

class Refused extends Error {
  constructor(readonly why: Extract<Status, { state: "refused" }>["why"]) {
    super("refused");
  }
}

async function compile(program: Program, runtime: Runtime): Promise<Built> {
  const refusals: string[] = [];
  for (let build = wasm.build(program, refusals); build; build = wasm.build(program, refusals)) {
    const { run, messages } = await runtime.build(build, refusals.length > 0);
    if (run) return { run, messages };
    refusals.push(messages);
  }
  return { refusals };
}

function notCompiled(program: Program, refusals: string[]): LinkedReport {
  const limit = wasm.pageLimit(program, refusals);
  if (limit) throw new Refused(limit);
  return wasm.notCompiled(program, refusals);
}

export class Hunter {
  readonly #status = signal<Status>();
  readonly #runtimes: Partial<Record<"python" | "clang", Runtime>> = {};
  /** What has been built lately, by its source. */
  readonly #built = new Map<string, Built>();
  #busy?: Runtime;
  #turn = 0;

  readonly status: ReadonlySignal<Status | undefined> = this.#status;

  /** This and `watch` resolve to nothing if they are cancelled or refused. */
  check(program: Program, seed: number): Promise<LinkedReport | undefined> {
    return this.#with(program, async (runtime, run, messages, tell) => {
      const { hunt, timed } = await this.#hunt(program, seed, runtime, run, tell);
      const { report, tasks } = wasm.conclude(hunt, program, timed, messages);
      tell({ state: "following", report });
      // The verdict stands, whatever becomes of the path.
      return wasm.report(hunt, program, await this.#runProbed(program, runtime, tasks).catch(() => []));
    });
  }

  /** Follows the program on a document's selected case. One that does not compile gets a report instead. */
  watch(program: Program, document: Doc): Promise<Watched | LinkedReport | undefined> {
    return this.#with(program, async (runtime, run, _, tell) => {
      const tasks = wasm.tasksToWatch(document);
      tell({ state: "following" });
      const probed = await this.#runProbed(program, runtime, tasks);
      return wasm.watch(
        { program, document },
        { probed, plain: await run({ ...(tasks.at(-1) as Task), notesLines: false }) },
      );
    });
  }

  async #with<T>(
    program: Program,
    work: (runtime: Runtime, run: Run, messages: string, tell: Tell) => Promise<T>,
  ): Promise<T | LinkedReport | undefined> {
    this.cancel();
    const turn = this.#turn;
    const tell = (status?: Status): void => {
      if (turn !== this.#turn) throw new Error("cancelled");
      this.#status.value = status;
    };
    try {
      tell({ state: "starting" });
      const runtime = await this.#load(program, (status) => turn === this.#turn && tell(status));
      tell({ state: "compiling" });
      const built = await this.#build(program, runtime);
      const result = built.run
        ? await work(runtime, built.run, built.messages, tell)
        : notCompiled(program, built.refusals);
      tell();
      return result;
    } catch (error) {
      if (turn !== this.#turn) return undefined;
      const why = error instanceof Refused ? error.why : "runtime";
      tell(error instanceof EngineFault ? undefined : { state: "refused", why });
      return undefined;
    } finally {
      if (turn === this.#turn) this.#busy = undefined;
    }
  }

  readonly cancel = (): void => {
    this.#turn++;
    this.#busy?.stop();
    this.#busy = undefined;
    this.#status.value = undefined;
  };

  /** Starts a runtime before it is needed, which takes seconds, unless that would mean a download. */
  async warm(language: ProgramLanguage): Promise<void> {
    if (language === "java") return;
    const runtime = await this.#runtimeOf(language);
    if (await runtime.isCached()) await runtime.load(() => {});
  }

  async #runtimeOf(language: ProgramLanguage): Promise<Runtime> {
    if (import.meta.env.MODE === "single") throw new Refused("single-file");
    const [name, all] = [language === "python" ? "python" : "clang", await import("./runtimes")] as const;
    this.#runtimes[name] ??= all[name]();
    return this.#runtimes[name];
  }

  async #load({ language }: Program, tell: Tell): Promise<Runtime> {
    const turn = this.#turn;
    try {
      const runtime = await this.#runtimeOf(language);
      if (turn !== this.#turn) return runtime;
      this.#busy = runtime;
      await runtime.load((done, total) =>
        tell(done < total ? { state: "downloading", done, total } : { state: "starting" }),
      );
      return runtime;
    } catch (error) {
      throw error instanceof Refused ? error : new Refused("download");
    }
  }

  async #build(program: Program, runtime: Runtime): Promise<Built> {
    const key = program.language + program.source;
    const built = this.#built.get(key) ?? (await compile(program, runtime));
    this.#built.delete(key);
    if (built.run) this.#built.set(key, built);
    for (const old of [...this.#built.keys()].slice(0, -MOST_BUILT)) this.#built.delete(old);
    return built;
  }

  async #listing(program: Program, runtime: Runtime): Promise<Run> {
    const { run } = await this.#build(wasm.listing(program), runtime);
    if (!run) throw new Refused("runtime");
    return run;
  }

  /** No runs if it does not compile with its probes. */
  async #runProbed(program: Program, runtime: Runtime, tasks: Task[]): Promise<Ran[]> {
    if (tasks.length === 0) return [];
    const [{ run }, runs] = [await this.#build(wasm.probed(program), runtime), [] as Ran[]];
    if (run) for (const task of tasks) runs.push(await run(task));
    return runs;
  }

  async #hunt(
    program: Program,
    seed: number,
    runtime: Runtime,
    run: Run,
    tell: Tell,
  ): Promise<{ hunt: ReturnType<typeof wasm.newHunt>; timed: TimedRuns }> {
    // The garbage collector frees it, which is safe even after a trap has replaced its instance.
    const hunt = wasm.newHunt(program.game, seed);
    for (let drawn = 0; wasm.progress(hunt).phase !== "done"; ) {
      if (performance.now() - drawn > REDRAW) {
        tell({ state: "running", ...wasm.progress(hunt) });
        drawn = performance.now();
      }
      const task = wasm.nextTask(hunt);
      if (!task) continue;
      const ran = await run(task);
      // A page cannot measure processor time, so our listing shows how slow the computer is just now.
      const comparison = wasm.listingTask(hunt, ran);
      const ours = comparison && (await (await this.#listing(program, runtime))(comparison));
      if (!ours || !wasm.extendLimits(hunt, ours)) wasm.reportTask(hunt, ran);
    }
    const task = wasm.timedTask(hunt);
    if (!task) return { hunt, timed: { yours: undefined, ours: undefined } };
    tell({ state: "timing" });
    const ours = await this.#listing(program, runtime);
    // The program is warm from its hunt, so the listing gets a run to warm up.
    await ours(task);
    return { hunt, timed: { yours: await run(task), ours: await ours(task) } };
  }
}
