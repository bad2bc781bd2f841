// The editor's button that plans the snake's turns.
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { current, replaceCase } from "../document/store";
import type { Planned } from "../generated/lab";
import { counted, messages } from "../messages/language";
import { BUDGET, Busy, useSolver } from "./solver";
import { quality } from "./words";

const t = messages(
  {
    planned: (seconds: number, turns: number) =>
      `Eats every apple in ${counted(seconds, "second")} with ${counted(turns, "turn")}`,
  },
  { planned: (seconds, turns) => `방향 전환 ${turns}번으로 ${seconds}초 만에 사과를 모두 먹습니다` },
);

/** Plans as soon as it is shown. */
export function Planner(): VNode {
  const solver = useSolver();
  const planned = useSignal<Planned>();
  useEffect(() => {
    const asked = current.peek();
    solver.run("planRoute", asked, BUDGET * 0.75).then((route) => {
      planned.value = route;
      if (route && asked === current.peek()) replaceCase(route.routed);
    });
  }, []);
  const route = planned.value?.routed === current.value ? planned.value : undefined;
  return (
    <div role="status" class="small">
      <Busy solver={solver} />
      {route && `${t.planned(route.seconds, route.turns)} (${route.isOptimal ? quality.optimal : quality.found}).`}
    </div>
  );
}
