// A board's name, which is changed by typing over it.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { messages, say } from "../../ui/language";
import type { Name } from "../../work/state";

const t = messages({ label: "Name of the board" }, { label: "보드 이름" });

interface Props {
  name?: Name;
  /** A board without a name is called by these. */
  game: string;
  size?: number;
  onRename: (name?: string) => Promise<void>;
}

export const nameText = ({ name, game, size }: Omit<Props, "onRename">): string =>
  (typeof name === "object" ? say(name) : name) || (size ? `${game} ${size}×${size}` : game);

export function NameField({ onRename, ...named }: Props): VNode {
  const typed = useSignal<string>();
  const value = typed.value ?? nameText(named);
  const commit = async (): Promise<void> => {
    if (typed.peek() !== undefined) await onRename(typed.peek()?.trim() || undefined);
    typed.value = undefined;
  };
  return (
    <span class="name" data-value={value}>
      <input
        aria-label={t.label}
        title={t.label}
        size={1}
        maxLength={80}
        value={value}
        onInput={(event) => (typed.value = event.currentTarget.value)}
        onBlur={commit}
        onKeyDown={(event) => {
          if (event.key === "Escape") typed.value = undefined;
          if (event.key === "Enter" && !event.isComposing) event.currentTarget.blur();
        }}
      />
    </span>
  );
}
