// A Python program's variables, with those that have just changed standing out.

import type { VNode } from "preact";
import { messages } from "../ui/language";
import type { RecordedVariable } from "./wasm";

const t = messages({ title: "Variables" }, { title: "변수" });

export function Variables({ variables }: { variables: RecordedVariable[] }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <ul class="own-variables" aria-label={t.title} tabIndex={0} data-testid="own-variables">
      {variables.map(({ name, value, hasChanged }) => (
        <li key={name} title={value} class={hasChanged ? "changed" : undefined}>
          <span class="muted">{name}</span> {value}
        </li>
      ))}
    </ul>
  );
}
