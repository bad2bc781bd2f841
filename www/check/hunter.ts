// Drives the core's hunt with a Python program in a worker.
import { signal } from "@preact/signals";
import { Helper } from "../engine/helper";
import { lab } from "../engine/lab";
import type { Finding, GameId, Phase, Ran, Task } from "../generated/lab";
import type { Python } from "./python-worker";
import PythonWorker from "./python-worker?worker";

/** In milliseconds. Python is several times slower here than outside the browser. */
const PHASE_BUDGET = 12_000;
const TIME_LIMIT = 3_000;
const LOADING_PATIENCE = 300_000;

export type Status =
  | { state: "loading" | "unavailable" }
  | { state: "running"; phase: Phase; cases: number; part: number }
  | { state: "done"; cases: number; finding?: Finding };

export const status = signal<Status>();

const helper = new Helper<Python>(() => new PythonWorker());
let hunts = 0;

const load = (): Promise<void> =>
  helper.call((python) => python.load(new URL("pyodide/", document.baseURI).href), LOADING_PATIENCE);

/** A program that cannot be interrupted, or that brings Python down, costs its worker. */
async function run(source: string, task: Task): Promise<Ran> {
  await load();
  const milliseconds = 3 * task.milliseconds;
  const lost = ({ message }: Error): Ran => ({
    ending: message === "hung" ? "timed-out" : "crashed",
    output: "",
    errors: "",
    milliseconds,
  });
  return helper
    .call((python) => python.run(source, { ...task, milliseconds: 2 * task.milliseconds }), milliseconds + 1000)
    .catch(lost);
}

export async function startHunt(game: GameId, source: string): Promise<void> {
  const turn = ++hunts;
  const hunt = new lab.Hunt(game, turn, TIME_LIMIT);
  status.value = { state: "loading" };
  try {
    await load();
    while (hunt.phase() !== "done") {
      const [phase, started] = [hunt.phase(), performance.now()];
      while (hunt.phase() === phase) {
        const part = (performance.now() - started) / PHASE_BUDGET;
        status.value = { state: "running", phase, cases: hunt.casesTried(), part };
        const task = part < 1 ? hunt.nextTask() : hunt.endPhase();
        if (task) hunt.report(await run(source, task));
        if (turn !== hunts) return;
      }
    }
    status.value = { state: "done", cases: hunt.casesTried(), finding: hunt.finding() };
  } catch {
    if (turn === hunts) status.value = { state: "unavailable" };
  } finally {
    hunt.free();
  }
}

export function cancelHunt(): void {
  hunts++;
  helper.stop();
  status.value = undefined;
}
