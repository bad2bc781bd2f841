// The second module, for watching the search, finding mistakes and solving puzzles. `withLab` loads it.

import type { Remote } from "comlink";
import * as glue from "../generated/lab";
import labUrl from "../generated/lab_bg.wasm?url";
import { compile } from "./core";
import { guarded, isTrap, reportTrap } from "./guard";
import { Helper } from "./helper";
import type { LabJobs, LabWork } from "./lab-worker";
import LabWorker from "./lab-worker?worker";

export const lab = guarded(glue);

let compiled: WebAssembly.Module;

export async function startLab(module?: WebAssembly.Module): Promise<void> {
  compiled = module ?? (await compile(labUrl));
  await glue.default({ module_or_path: compiled });
}

/** A worker of the lab's own, which can be stopped in the middle of a job. */
export class LabHelper {
  #helper = new Helper<LabWork>(() => new LabWorker());

  /** Resolves to undefined if the job was stopped or failed. */
  async run<Name extends keyof LabJobs>(
    name: Name,
    ...args: Parameters<LabJobs[Name]>
  ): Promise<ReturnType<LabJobs[Name]> | undefined> {
    const job = (work: Remote<LabWork>): Promise<unknown> => work(compiled, name, args);
    const failed = ({ cause }: Error): void => void (isTrap(cause) && reportTrap(cause));
    return (await this.#helper.call(job, 60_000).catch(failed)) as ReturnType<LabJobs[Name]> | undefined;
  }

  stop(): void {
    this.#helper.stop();
  }
}
