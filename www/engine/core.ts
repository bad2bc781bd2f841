// Loads the Rust core and gives the page access to it. The WebAssembly module is compiled once and passed to workers.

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
let cachedLimits: Limits | undefined;

/** Returns the core's limits. They never change, so they are cached. */
export function limits(): Limits {
  cachedLimits ??= core.limits();
  return cachedLimits;
}

const newRunner = (): JobRunner =>
  new JobRunner(
    core,
    () => new CoreWorker(),
    () => compiled,
  );

export const runner = newRunner();
/**
 * A second JobRunner for jobs that can take many seconds, such as simulating mistakes, so that they do not delay the
 * answer for the current board.
 */
export const slowRunner = newRunner();

export async function compile(url: string): Promise<WebAssembly.Module> {
  // compileStreaming needs the right content type, which not every static host sends.
  return WebAssembly.compile(await (await fetch(url)).arrayBuffer());
}

export async function loadCore(): Promise<void> {
  compiled = await compile(coreUrl);
  await glue.default({ module_or_path: compiled });
}

/** A search still running after this many milliseconds has hung, because its own time limit is far shorter. */
const SEARCH_TIMEOUT = 60_000;

/** Runs a long search in a dedicated worker, so that the user can cancel it without affecting other jobs. */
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
