// Runs the long searches, each in a worker of its own, so that the user can cancel one without affecting other jobs.

import type { Remote } from "comlink";
import { common } from "../ui/common";
import { notify } from "../ui/notices";
import { isTrap, reportTrap } from "./guard";
import type { JobArguments, JobName, JobResult } from "./jobs";
import { RestartableWorker } from "./restartable-worker";
import type { Work } from "./serve-jobs";
import { loadTeaching, newTeachingWorker, type Teaching } from "./teaching";

/** A search still running after this many milliseconds has hung, because its own time limit is far shorter. */
const SEARCH_TIMEOUT = 60_000;

const loadModule = (): Promise<WebAssembly.Module> =>
  loadTeaching().catch((error) => {
    notify({ text: () => common.notLoaded, isError: true });
    throw error;
  });

export class SearchWorker {
  readonly #worker = new RestartableWorker<Work>(newTeachingWorker);

  /** Resolves to undefined if the search was stopped, failed or refused its input. */
  async run<Name extends JobName<Teaching>>(
    name: Name,
    ...args: JobArguments<Teaching[Name]>
  ): Promise<JobResult<Teaching[Name]>["value"]> {
    const job = async (work: Remote<Work>): Promise<unknown> =>
      (await work(await loadModule(), name, args)).outcome.value;
    const failed = ({ cause }: Error): void => void (isTrap(cause) && reportTrap(cause));
    return (await this.#worker.call(job, SEARCH_TIMEOUT).catch(failed)) as JobResult<Teaching[Name]>["value"];
  }

  stop(): void {
    this.#worker.stop();
  }
}
