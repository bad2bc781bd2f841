import type { ComponentChildren, VNode } from "preact";
import { common } from "../../ui/common";
import { Glyph, Icon } from "../../ui/icons";
import { messages, say } from "../../ui/language";
import { isTouch } from "../../ui/media";
import type { Store } from "../../work/store";
import type { Hand } from "./hand";

const t = messages({ title: "Tools" }, { title: "도구" });

interface Props {
  hand: Hand;
  store: Store;
  children?: ComponentChildren;
}

export function Palette({ hand, store, children }: Props): VNode {
  const shown = hand.shownTool.value;
  return (
    <section class="card palette" aria-label={t.title}>
      {hand.tools.value.map((tool) => (
        <button
          key={tool.id}
          type="button"
          aria-pressed={tool === shown}
          aria-label={say(tool.name)}
          title={say(tool.name)}
          onClick={() => hand.choose(isTouch.value && tool === shown ? undefined : tool)}
        >
          <Glyph {...tool.icon} />
          <span>{tool.caption ?? say(tool.name)}</span>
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
