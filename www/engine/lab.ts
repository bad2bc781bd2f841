// The second module, for watching the search, finding mistakes and solving puzzles. Importing this loads it.
import type { Remote } from "comlink";
import init from "../generated/lab";
import labUrl from "../generated/lab_bg.wasm?url";
import { Helper } from "./helper";
import type { LabJobs, LabWork } from "./lab-worker";
import LabWorker from "./lab-worker?worker";
import { compile } from "./load";

const module = await compile(labUrl);
await init({ module_or_path: module });

export * as lab from "../generated/lab";

/** A worker of the lab's own, which can be stopped in the middle of a job. */
export class LabHelper {
  #helper = new Helper<LabWork>(() => new LabWorker());

  /** Resolves to undefined if the job was stopped or failed. */
  async run<Name extends keyof LabJobs>(
    name: Name,
    ...args: Parameters<LabJobs[Name]>
  ): Promise<ReturnType<LabJobs[Name]> | undefined> {
    const job = (work: Remote<LabWork>): Promise<unknown> => work(module, name, args);
    return (await this.#helper.call(job, 60_000).catch(() => undefined)) as ReturnType<LabJobs[Name]> | undefined;
  }

  stop(): void {
    this.#helper.stop();
  }
}
