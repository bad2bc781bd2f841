// Steps through a Python program line by line, showing its variables just before the highlighted line runs.

import type { VNode } from "preact";
import { common } from "../ui/common";
import { Variables } from "./variables";
import type { Watcher } from "./watcher";

export function LineStepper({ watcher }: { watcher: Watcher }): VNode {
  const [stops, index] = [watcher.followed.value?.stops ?? [], watcher.stop.value];
  const before = new Map(stops[index - 1]?.variables);
  return (
    <div class="stepper">
      <div class="row">
        <button type="button" disabled={index <= 0} onClick={() => watcher.stepLine(-1)}>
          {common.previousLine}
        </button>
        <button type="button" disabled={index < 0 || index === stops.length - 1} onClick={() => watcher.stepLine(1)}>
          {common.nextLine}
        </button>
      </div>
      <Variables
        variables={(stops[index]?.variables ?? []).map(([name, value]) => ({
          name,
          value,
          hasChanged: index > 0 && before.get(name) !== value,
        }))}
      />
    </div>
  );
}
