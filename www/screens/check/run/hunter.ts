// Drives the core's hunt with a program that runs in the page.

import { type ReadonlySignal, signal } from "@preact/signals";
import { EngineFault } from "../../../engine/guard";
import { lab } from "../../../engine/lab";
import type { CheckReport, Program, Progress, TimedRuns } from "../../../engine/types";
import type { Run, Runtime } from "./runtimes";

/** The count of cases is redrawn after this many milliseconds. */
const REDRAW = 80;

export type Status =
  | { state: "downloading"; done: number; total: number }
  | ({ state: "running" } & Progress)
  | { state: "starting" | "compiling" | "timing" }
  /** The program has no verdict, by no fault of its own. */
  | { state: "refused"; why: "download" | "single-file" | "exceptions" | "runtime" };

class Refused extends Error {
  constructor(readonly why: Extract<Status, { state: "refused" }>["why"]) {
    super(why);
  }
}

export class Hunter {
  readonly #status = signal<Status>();
  readonly #runtimes: Partial<Record<"python" | "clang", Runtime>> = {};
  /** Our listings, built once each. */
  readonly #listings = new Map<string, Run>();
  #busy?: Runtime;
  #turn = 0;

  readonly status: ReadonlySignal<Status | undefined> = this.#status;

  /** Resolves to nothing if it is cancelled or refused. */
  async check(program: Program, seed: number): Promise<CheckReport | undefined> {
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
      const { run, messages } = await runtime.build(lab.build(program));
      if (!run && messages.includes("with exceptions disabled")) throw new Refused("exceptions");
      const hunted = run && (await this.#hunt(program, seed, runtime, run, tell));
      const report = hunted
        ? lab.report(hunted.hunt, program, hunted.timed, messages)
        : lab.notCompiled(program, messages);
      tell();
      return report;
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

  async #load({ language }: Program, tell: (status: Status) => void): Promise<Runtime> {
    if (import.meta.env.MODE === "single") throw new Refused("single-file");
    const [name, turn] = [language === "python" ? "python" : "clang", this.#turn] as const;
    try {
      this.#runtimes[name] ??= (await import("./runtimes"))[name]();
      const runtime = this.#runtimes[name];
      if (turn !== this.#turn) return runtime;
      this.#busy = runtime;
      await runtime.load((done, total) =>
        tell(done < total ? { state: "downloading", done, total } : { state: "starting" }),
      );
      return runtime;
    } catch {
      throw new Refused("download");
    }
  }

  async #hunt(
    program: Program,
    seed: number,
    runtime: Runtime,
    run: Run,
    tell: (status: Status) => void,
  ): Promise<{ hunt: ReturnType<typeof lab.newHunt>; timed: TimedRuns }> {
    // The garbage collector frees it, which is safe even after a trap has replaced its instance.
    const hunt = lab.newHunt(program.game, seed);
    for (let drawn = 0; lab.progress(hunt).phase !== "done"; ) {
      if (performance.now() - drawn > REDRAW) {
        tell({ state: "running", ...lab.progress(hunt) });
        drawn = performance.now();
      }
      const task = lab.nextTask(hunt);
      if (task) lab.reportTask(hunt, await run(task));
    }
    const task = lab.timedTask(hunt);
    if (!task) return { hunt, timed: { yours: undefined, ours: undefined } };
    tell({ state: "timing" });
    const listing = lab.listing(program);
    const ours = this.#listings.get(listing.source) ?? (await runtime.build(lab.build(listing))).run;
    if (!ours) throw new Refused("runtime");
    this.#listings.set(listing.source, ours);
    // The program is warm from its hunt, so the listing gets a run to warm up.
    await ours(task);
    return { hunt, timed: { yours: await run(task), ours: await ours(task) } };
  }
}
