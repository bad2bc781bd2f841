// The row of tools above the board.

import type { VNode } from "preact";
import { NumberField } from "../../ui/fields";
import { Glyph } from "../../ui/icons";
import { localize, messages } from "../../ui/language";
import { isTouch } from "../../ui/media";
import type { ToolState } from "./tool-state";
import { PAN, type Tool } from "./tools";

const t = messages({ title: "Tools", amount: "Value" }, { title: "도구", amount: "놓을 값" });

/** With more buttons than this, there is no room for their names, and the hint names the selected one. */
const MAX_NAMED_TOOLS = 5;

function AmountField({ chosen, min, max, choices }: NonNullable<Tool["amount"]>): VNode {
  const choose = (value: number): void => {
    chosen.value = value;
  };
  return (
    <span class="row size-field">
      <span class="muted">{t.amount}</span>
      {choices ? (
        <select
          aria-label={t.amount}
          value={chosen.value}
          onChange={(event) => choose(Number(event.currentTarget.value))}
        >
          {choices.map((value) => (
            <option key={value}>{value}</option>
          ))}
        </select>
      ) : (
        <NumberField label={t.amount} value={chosen.value} min={min} max={max} onCommit={choose} />
      )}
    </span>
  );
}

/** The tool that moves the view is offered only if the board `isZoomed`, since otherwise all of it is in view. */
export function Palette({ toolState, isZoomed }: { toolState: ToolState; isZoomed: boolean }): VNode {
  const [all, selected, isGroupOpen] = [toolState.tools.value, toolState.shownTool.value, toolState.isGroupOpen.value];
  const firstOfGroup = all.find(({ group }) => group);
  const offered = all.filter((tool) =>
    tool === PAN ? isZoomed || toolState.isChosen(PAN) : isGroupOpen || !tool.group || tool === firstOfGroup,
  );
  const isCompact = offered.length > MAX_NAMED_TOOLS;
  const button = (tool: Tool): VNode => {
    const name = localize((!isGroupOpen && tool.group) || tool.name);
    return (
      <button
        key={tool.id}
        type="button"
        aria-pressed={tool === selected}
        aria-label={name}
        title={name}
        onClick={() => toolState.choose(isTouch.value && tool === selected ? undefined : tool)}
      >
        <Glyph {...tool.icon} />
        {isCompact ? tool.caption : name}
      </button>
    );
  };
  return (
    <>
      <section class={isCompact ? "palette compact" : "palette"} aria-label={t.title}>
        {offered.map(button)}
        {selected?.amount && <AmountField {...selected.amount} />}
      </section>
      <p class="hint muted" role="status">
        {isCompact && selected && <b>{localize(selected.name)}: </b>}
        {offered.length > 0 && toolState.hint}
      </p>
    </>
  );
}
