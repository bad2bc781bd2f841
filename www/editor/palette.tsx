import type { VNode } from "preact";
import { canRedo, canUndo, redo, undo } from "../document/store";
import { common } from "../messages/common";
import { Icon } from "../ui/icons";
import { chooseTool, type Tool, tool, toolName, tools, toolText } from "./tools";

const BLOCKS: Partial<Record<Tool, string>> = {
  1: "M4 4v16h16z",
  2: "M4 20V4h16z",
  3: "M4 4h16v16z",
  4: "M20 4v16H4z",
  5: "M4 4h16v16H4z",
};

function ToolIcon({ of }: { of: Tool }): VNode {
  if (of === "launch" || of === "steer" || of === "erase" || of === "pan") return <Icon name={of} />;
  return (
    <svg class={`icon piece ${of}`} viewBox="0 0 24 24" aria-hidden="true">
      {BLOCKS[of] ? <path d={BLOCKS[of]} /> : <circle cx="12" cy="12" r="8" />}
    </svg>
  );
}

export function Palette(): VNode {
  return (
    <section class="card palette" aria-label={toolText.title}>
      {tools.value.map((each) => (
        <button
          key={each}
          type="button"
          aria-pressed={each === tool.value}
          aria-label={toolName(each)}
          title={toolName(each)}
          onClick={() => chooseTool(each)}
        >
          <ToolIcon of={each} />
          <span>{BLOCKS[each] ? each : toolName(each)}</span>
        </button>
      ))}
      <button type="button" class="history" disabled={!canUndo.value} onClick={undo}>
        <Icon name="undo" />
        <span>{common.undo}</span>
      </button>
      <button type="button" disabled={!canRedo.value} onClick={redo}>
        <Icon name="redo" />
        <span>{common.redo}</span>
      </button>
    </section>
  );
}
