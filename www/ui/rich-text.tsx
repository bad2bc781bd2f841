import type { VNode } from "preact";

/** One of our own texts, with `*stress*` in bold and `` `code` `` as code. Users' text never comes here. */
export function RichText({ text }: { text: string }): VNode {
  const parts = text.split(/(\*[^*]+\*|`[^`]+`)/).map((part, index) => {
    if (index % 2 === 0) return part;
    return part.startsWith("*") ? <b key={index}>{part.slice(1, -1)}</b> : <code key={index}>{part.slice(1, -1)}</code>;
  });
  return <>{parts}</>;
}
