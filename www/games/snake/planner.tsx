// The editor's button that plans the snake's turns.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Planned } from "../../engine/types";
import { Busy, SEARCH_MILLISECONDS, useSolver } from "../../screens/shared/solver";
import { localize } from "../../ui/language";
import type { DocumentStore } from "../../work/store";

/** Plans as soon as it is shown. */
export function Planner({ store }: { store: DocumentStore }): VNode {
  const solver = useSolver();
  const planned = useSignal<Planned>();
  useEffect(() => {
    const asked = store.current.peek();
    solver.run("plan", asked, SEARCH_MILLISECONDS * 0.75).then((route) => {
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
