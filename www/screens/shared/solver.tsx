// Runs one of the core's searches in the worker, with a way to cancel it.

import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { SearchWorker } from "../../engine/core";
import { common } from "../../ui/common";

/** How long a search may take, in milliseconds. */
export const SEARCH_MILLISECONDS = 4_000;

export interface Solver extends Pick<SearchWorker, "run" | "stop"> {
  isBusy: ReadonlySignal<boolean>;
}

export function useSolver(): Solver {
  const isBusy = useSignal(false);
  const worker = useMemo(() => new SearchWorker(), []);
  useEffect(() => () => worker.stop(), [worker]);
  return {
    isBusy,
    stop: () => worker.stop(),
    run(name, ...args) {
      isBusy.value = true;
      return worker.run(name, ...args).finally(() => (isBusy.value = false));
    },
  };
}

export function Busy({ solver }: { solver: Solver }): VNode | null {
  if (!solver.isBusy.value) return null;
  return (
    <div class="row">
      <progress class="grow" aria-label={common.working} />
      <button type="button" onClick={solver.stop}>
        {common.cancel}
      </button>
    </div>
  );
}
