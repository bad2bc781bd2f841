import type { VNode } from "preact";
import { common } from "../../ui/common";
import { Glyph, Icon } from "../../ui/icons";
import { messages, say } from "../../ui/language";
import type { Store } from "../../work/store";
import type { Hand } from "./hand";

const t = messages({ title: "Tools" }, { title: "도구" });

export function Palette({ hand, store }: { hand: Hand; store: Store }): VNode {
  return (
    <section class="card palette" aria-label={t.title}>
      {hand.tools.value.map((tool) => (
        <button
          key={tool.id}
          type="button"
          aria-pressed={tool.id === hand.tool.value.id}
          aria-label={say(tool.name)}
          title={say(tool.name)}
          onClick={() => hand.choose(tool)}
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
    </section>
  );
}
