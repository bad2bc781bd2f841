// The editor's button that plans the snake's turns.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Planned } from "../../engine/types";
import { BUDGET, Busy, useSolver } from "../../screens/desk/solver";
import { say } from "../../ui/language";
import type { Store } from "../../work/store";

/** Plans as soon as it is shown. */
export function Planner({ store }: { store: Store }): VNode {
  const solver = useSolver();
  const planned = useSignal<Planned>();
  useEffect(() => {
    const asked = store.current.peek();
    solver.run("plan", asked, BUDGET * 0.75).then((route) => {
      planned.value = route;
      if (route && asked === store.current.peek()) store.replaceCase(route.case);
    });
  }, []);
  return (
    <div role="status" class="small">
      <Busy solver={solver} />
      {planned.value?.case === store.current.value && say(planned.value.summary)}
    </div>
  );
}
