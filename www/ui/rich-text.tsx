import type { VNode } from "preact";

/** Renders a built-in text, showing `*emphasis*` in bold and `` `code` `` as code. Do not use it for users' text. */
export function RichText({ text }: { text: string }): VNode {
  const parts = text.split(/(\*[^*]+\*|`[^`]+`)/).map((part, index) => {
    if (index % 2 === 0) return part;
    return part.startsWith("*") ? <b key={index}>{part.slice(1, -1)}</b> : <code key={index}>{part.slice(1, -1)}</code>;
  });
  return <>{parts}</>;
}
