// Steps through a Python program line by line, showing its variables just before the highlighted line runs.

import type { VNode } from "preact";
import { common } from "../ui/common";
import { messages } from "../ui/language";
import type { Watcher } from "./watcher";

const t = messages({ title: "Variables before this line runs" }, { title: "이 줄을 실행하기 직전의 변수" });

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
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <ul aria-label={t.title} title={t.title} tabIndex={0} data-testid="own-variables">
        {stops[index]?.variables.map(([name, value]) => (
          <li key={name} title={value} class={index > 0 && before.get(name) !== value ? "changed" : undefined}>
            <span class="muted">{name}</span> {value}
          </li>
        ))}
      </ul>
    </div>
  );
}
