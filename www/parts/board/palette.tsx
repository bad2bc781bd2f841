import type { ComponentChildren, VNode } from "preact";
import { common } from "../../ui/common";
import { Glyph, Icon } from "../../ui/icons";
import { localize, messages } from "../../ui/language";
import { isTouch } from "../../ui/media";
import type { DocumentStore } from "../../work/store";
import type { ToolState } from "./tool-state";

const t = messages({ title: "Tools" }, { title: "도구" });

interface Props {
  toolState: ToolState;
  store: DocumentStore;
  children?: ComponentChildren;
}

export function Palette({ toolState, store, children }: Props): VNode {
  const shown = toolState.shownTool.value;
  return (
    <section class="card palette" aria-label={t.title}>
      {toolState.tools.value.map((tool) => (
        <button
          key={tool.id}
          type="button"
          aria-pressed={tool === shown}
          aria-label={localize(tool.name)}
          title={localize(tool.name)}
          onClick={() => toolState.choose(isTouch.value && tool === shown ? undefined : tool)}
        >
          <Glyph {...tool.icon} />
          <span>{tool.caption ?? localize(tool.name)}</span>
        </button>
      ))}
      <button type="button" class="history" disabled={!store.canUndo.value} onClick={store.undo}>
        <Icon name="undo" />
        <span>{common.undo}</span>
      </button>
      <button type="button" disabled={!store.canRedo.value} onClick={store.redo}>
        <Icon name="redo" />
        <span>{common.redo}</span>
      </button>
      {children}
    </section>
  );
}
