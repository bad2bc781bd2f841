// Runs one of the core's searches in a worker, and lets the user cancel it.

import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { SearchWorker } from "../../engine/search";
import { common } from "../../ui/common";

/** The time limit for a search. A longer limit would solve harder puzzles but keep the user waiting. */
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
