// The second module, for reading untidy text, watching the search, finding mistakes and solving puzzles. `withLab` loads it.

import type { Remote } from "comlink";
import * as glue from "../generated/lab";
import labUrl from "../generated/lab_bg.wasm?url";
import { compile } from "./core";
import { guarded, isTrap, reportTrap } from "./guard";
import { Helper } from "./helper";
import type { LabJobs } from "./lab-worker";
import LabWorker from "./lab-worker?worker";
import { Runner } from "./runner";
import type { Work } from "./serve";
import type { Catalogue, Described, GameId, Mistakes } from "./types";

export const lab = guarded(glue);

let compiled: WebAssembly.Module;

export const labRunner = new Runner<LabJobs>(
  lab,
  () => new LabWorker(),
  () => compiled,
);

const catalogues: Partial<Record<GameId, Catalogue>> = {};

export function catalogueOf(game: GameId): Catalogue {
  catalogues[game] ??= lab.catalogue(game);
  return catalogues[game];
}

export const entriesOf = (game: GameId, set: Mistakes): Described[] =>
  set.flatMap((mistake) => catalogueOf(game).entries[mistake] ?? []);

export async function startLab(): Promise<void> {
  compiled = await compile(labUrl);
  await glue.default({ module_or_path: compiled });
}

/** A worker of the lab's own, which can be stopped in the middle of a job. */
export class LabHelper {
  #helper = new Helper<Work>(() => new LabWorker());

  /** Resolves to undefined if the job was stopped or failed. */
  async run<Name extends keyof LabJobs>(
    name: Name,
    ...args: Parameters<LabJobs[Name]>
  ): Promise<ReturnType<LabJobs[Name]> | undefined> {
    const job = async (work: Remote<Work>): Promise<unknown> => (await work(compiled, name, args)).value;
    const failed = ({ cause }: Error): void => void (isTrap(cause) && reportTrap(cause));
    return (await this.#helper.call(job, 60_000).catch(failed)) as ReturnType<LabJobs[Name]> | undefined;
  }

  stop(): void {
    this.#helper.stop();
  }
}
