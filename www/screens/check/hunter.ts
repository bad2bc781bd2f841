// Drives the core's hunt with a Python program in a worker.

import { type ReadonlySignal, signal } from "@preact/signals";
import { EngineFault } from "../../engine/guard";
import { Helper } from "../../engine/helper";
import { lab } from "../../engine/lab";
import type { Finding, GameId, Progress, Ran, Task } from "../../engine/types";
import type { Python } from "./python-worker";
import PythonWorker from "./python-worker?worker";

/** In milliseconds. Python is several times slower here than outside the browser. */
const PHASE_BUDGET = 12_000;
const TIME_LIMIT = 3_000;
const LOADING_PATIENCE = 300_000;

export type Status =
  | { state: "loading" | "unavailable" }
  | ({ state: "running"; part: number } & Progress)
  | { state: "done"; cases: number; finding?: Finding };

export class Hunter {
  readonly #status = signal<Status>();
  readonly status: ReadonlySignal<Status | undefined> = this.#status;
  readonly #helper = new Helper<Python>(() => new PythonWorker());
  #hunts = 0;

  async start(game: GameId, source: string): Promise<void> {
    const turn = ++this.#hunts;
    // The garbage collector frees it, which is safe even after a trap has replaced its instance.
    const hunt = lab.newHunt(game, turn, TIME_LIMIT);
    this.#status.value = { state: "loading" };
    try {
      await this.#load();
      while (lab.progress(hunt).phase !== "done") {
        const [{ phase }, started] = [lab.progress(hunt), performance.now()];
        while (lab.progress(hunt).phase === phase) {
          const part = (performance.now() - started) / PHASE_BUDGET;
          this.#status.value = { state: "running", part, ...lab.progress(hunt) };
          const task = part < 1 ? lab.nextTask(hunt) : lab.endPhase(hunt);
          if (task) lab.reportTask(hunt, await this.#run(source, task));
          if (turn !== this.#hunts) return;
        }
      }
      this.#status.value = { state: "done", cases: lab.progress(hunt).cases, finding: lab.finding(hunt) };
    } catch (error) {
      if (turn === this.#hunts)
        this.#status.value = error instanceof EngineFault ? undefined : { state: "unavailable" };
    }
  }

  readonly cancel = (): void => {
    this.#hunts++;
    this.#helper.stop();
    this.#status.value = undefined;
  };

  #load(): Promise<void> {
    return this.#helper.call((python) => python.load(new URL("pyodide/", document.baseURI).href), LOADING_PATIENCE);
  }

  /** A program that cannot be interrupted, or that brings Python down, costs its worker. */
  async #run(source: string, task: Task): Promise<Ran> {
    await this.#load();
    const milliseconds = 3 * task.milliseconds;
    const lost = ({ message }: Error): Ran => ({
      ending: message === "hung" ? "timed-out" : "crashed",
      output: "",
      errors: "",
      milliseconds,
    });
    return this.#helper
      .call((python) => python.run(source, { ...task, milliseconds: 2 * task.milliseconds }), milliseconds + 1000)
      .catch(lost);
  }
}
