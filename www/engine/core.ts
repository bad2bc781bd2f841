// The Rust core as the page calls it. Its module is compiled once, and workers are handed the compiled module.

import type { Remote } from "comlink";
import * as glue from "../generated/core";
import coreUrl from "../generated/core_bg.wasm?url";
import { guarded, isTrap, reportTrap } from "./guard";
import type { JobArguments, JobName, JobResult } from "./jobs";
import { RestartableWorker } from "./restartable-worker";
import { JobRunner } from "./runner";
import type { Limits } from "./types";
import type { Work } from "./worker";
import CoreWorker from "./worker?worker";

export const core = guarded(glue);

let compiled: WebAssembly.Module;
let known: Limits | undefined;

/** Asked for once, since they never change. */
export function limits(): Limits {
  known ??= core.limits();
  return known;
}

const newRunner = (): JobRunner =>
  new JobRunner(
    core,
    () => new CoreWorker(),
    () => compiled,
  );

export const runner = newRunner();
/** For jobs that can take many seconds, such as playing mistakes. They must not hold up the board's own answer. */
export const slowRunner = newRunner();

export async function compile(url: string): Promise<WebAssembly.Module> {
  // Streaming would need the right content type, which not every static host sends.
  return WebAssembly.compile(await (await fetch(url)).arrayBuffer());
}

export async function loadCore(): Promise<void> {
  compiled = await compile(coreUrl);
  await glue.default({ module_or_path: compiled });
}

/** A search that has not ended after so many milliseconds has hung, since its own time limit is far shorter. */
const SEARCH_TIMEOUT = 60_000;

/** A worker of its own for a long search, so that the user can stop it without disturbing other jobs. */
export class SearchWorker {
  readonly #worker = new RestartableWorker<Work>(() => new CoreWorker());

  /** Resolves to undefined if the job was stopped or failed. */
  async run<Name extends JobName>(name: Name, ...args: JobArguments<Name>): Promise<JobResult<Name>["value"]> {
    const job = async (work: Remote<Work>): Promise<unknown> => (await work(compiled, name, args)).value;
    const failed = ({ cause }: Error): void => void (isTrap(cause) && reportTrap(cause));
    return (await this.#worker.call(job, SEARCH_TIMEOUT).catch(failed)) as JobResult<Name>["value"];
  }

  stop(): void {
    this.#worker.stop();
  }
}
