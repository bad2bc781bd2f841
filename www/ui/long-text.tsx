// Users' words, of which a link can hold megabytes. Laying all that out would stop the page.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { messages } from "./language";

const t = messages({ more: "Show more" }, { more: "더 보기" });

const MAX_TITLE_LENGTH = 200;
const PORTION = 3_000;

/** Not through the middle of a character. */
const startOf = (text: string, length: number): string => text.slice(0, length).replace(/[\ud800-\udbff]$/, "");

/** A title or a name, cut short. */
export const clipped = (text = ""): string =>
  text.length > MAX_TITLE_LENGTH ? `${startOf(text, MAX_TITLE_LENGTH)}…` : text;

/** A long text comes a portion at a time. */
export function LongText({ text }: { text: string }): VNode {
  const asked = useSignal({ of: text, length: PORTION });
  const length = asked.value.of === text ? asked.value.length : PORTION;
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
