// An editable field for a board's name.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Size } from "../../engine/types";
import { messages } from "../../ui/language";
import { clipped } from "../../ui/long-text";
import { localizeName, type Name } from "../../work/state";

/** A name has to fit in the toolbar and on a card, so the field accepts only a short one. */
const MAX_NAME_LENGTH = 80;

const t = messages(
  { label: "Name of the board", unread: "Input with an error" },
  { label: "보드 이름", unread: "오류가 있는 입력" },
);

export interface Named {
  name?: Name;
  /** An unnamed board is shown by its game and size. Both are undefined if its text could not be parsed. */
  game?: string;
  size?: Size;
}

interface Props extends Named {
  onRename: (name?: string) => Promise<void>;
}

export const nameText = ({ name, game, size }: Named): string =>
  clipped(localizeName(name)) || (game && size ? `${game} ${size.rows}×${size.columns}` : (game ?? t.unread));

export function NameField({ onRename, ...named }: Props): VNode {
  /** The text while the field has the focus. A default name may still be loading, and must not replace a selection. */
  const typed = useSignal<string>();
  const renaming = useRef<Promise<void>>(Promise.resolve());
  const value = typed.value ?? nameText(named);
  const type = (text: string): void => {
    typed.value = text;
    renaming.current = onRename(text.trim() || undefined);
  };
  return (
    <span class="name" data-value={value}>
      <input
        aria-label={t.label}
        title={t.label}
        size={1}
        maxLength={MAX_NAME_LENGTH}
        value={value}
        onFocus={() => (typed.value = value)}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => renaming.current.then(() => (typed.value = undefined))}
        onKeyDown={(event) => {
          if (event.key === "Enter" && !event.isComposing) event.currentTarget.blur();
        }}
      />
    </span>
  );
}
