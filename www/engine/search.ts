// Runs the long searches. They have a WebAssembly module of their own, which is loaded when the first one starts.

import type { Remote } from "comlink";
import searchUrl from "../generated/search_bg.wasm?url";
import { common } from "../ui/common";
import { notify } from "../ui/notices";
import { compile } from "./core";
import { isTrap, reportTrap } from "./guard";
import { RestartableWorker } from "./restartable-worker";
import type { Searches, Work } from "./search-worker";
import WorkerOfSearches from "./search-worker?worker";

/** A search still running after this many milliseconds has hung, because its own time limit is far shorter. */
const SEARCH_TIMEOUT = 60_000;

let compiled: WebAssembly.Module | undefined;

async function loadModule(): Promise<WebAssembly.Module> {
  try {
    compiled ??= await compile(searchUrl);
    return compiled;
  } catch (error) {
    notify({ text: () => common.notLoaded, isError: true });
    throw error;
  }
}

/** Runs a search in a dedicated worker, so that the user can cancel it without affecting other jobs. */
export class SearchWorker {
  readonly #worker = new RestartableWorker<Work>(() => new WorkerOfSearches());

  /** Resolves to undefined if the search was stopped or failed. */
  async run<Name extends keyof Searches>(
    name: Name,
    ...args: Parameters<Searches[Name]>
  ): Promise<ReturnType<Searches[Name]> | undefined> {
    const job = async (work: Remote<Work>): Promise<unknown> => work(await loadModule(), name, args);
    const failed = ({ cause }: Error): void => void (isTrap(cause) && reportTrap(cause));
    return (await this.#worker.call(job, SEARCH_TIMEOUT).catch(failed)) as ReturnType<Searches[Name]> | undefined;
  }

  stop(): void {
    this.#worker.stop();
  }
}
