// Plans turns that make the snake eat every apple, for the button in the Turns tab.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Planned } from "../../engine/types";
import { Busy, SEARCH_MILLISECONDS, useSolver } from "../../screens/shared/solver";
import { localize } from "../../ui/language";
import type { DocumentStore } from "../../work/store";

/** The time limit for planning. More time could find a better route, but would keep the user waiting. */
const PLAN_MILLISECONDS = SEARCH_MILLISECONDS * 0.75;

/** Starts planning as soon as it is mounted. */
export function Planner({ store }: { store: DocumentStore }): VNode {
  const solver = useSolver();
  const planned = useSignal<Planned>();
  useEffect(() => {
    const asked = store.current.peek();
    solver.run("plan", asked, PLAN_MILLISECONDS).then((route) => {
      planned.value = route;
      if (route && asked === store.current.peek()) store.replaceCase(route.case);
    });
  }, []);
  return (
    <div role="status" class="small">
      <Busy solver={solver} />
      {planned.value?.case === store.current.value && localize(planned.value.summary)}
    </div>
  );
}
