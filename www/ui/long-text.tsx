// Limits how much user-written text is displayed. A link can hold megabytes of it, and laying all of that out would
// freeze the page.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { messages } from "./language";

const t = messages({ more: "Show more" }, { more: "더 보기" });

/** This is enough for any real title, and short enough to lay out quickly. */
const MAX_TITLE_LENGTH = 200;
/** This many characters are shown at first, so that ordinary texts appear in full and huge ones stay cheap. */
const INITIAL_LENGTH = 3_000;

/** Returns the start of a text without splitting a surrogate pair. */
const startOf = (text: string, length: number): string => text.slice(0, length).replace(/[\ud800-\udbff]$/, "");

/** Shortens an overlong title or name and adds an ellipsis. */
export const clipped = (text = ""): string =>
  text.length > MAX_TITLE_LENGTH ? `${startOf(text, MAX_TITLE_LENGTH)}…` : text;

/** Shows the start of a long text, with a button that doubles the amount shown. */
export function LongText({ text }: { text: string }): VNode {
  const asked = useSignal({ of: text, length: INITIAL_LENGTH });
  const length = asked.value.of === text ? asked.value.length : INITIAL_LENGTH;
  if (text.length <= length) return <>{text}</>;
  return (
    <>
      {startOf(text, length)}…{" "}
      <button type="button" class="link" onClick={() => (asked.value = { of: text, length: 2 * length })}>
        {t.more}
      </button>
    </>
  );
}
