// A look inside a solution: its code, its data and its search. Each part loads when it is first opened.
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { change, doc, game } from "../document/store";
import { messages } from "../messages/language";
import { askAgain, isHidden, question } from "../predict/state";
import { lazy } from "../ui/lazy";
import { isWide } from "../ui/media";

const PARTS = {
  code: lazy(async () => (await import("./code")).Code),
  data: lazy(async () => (await import("./data")).Data),
  search: lazy(async () => (await import("./search")).SearchView),
};
export type Part = keyof typeof PARTS;

const t = messages(
  { title: "Inside", code: "Code", data: "Data", search: "Search", predict: "Predict" },
  { title: "들여다보기", code: "코드", data: "자료 구조", search: "탐색", predict: "예측" },
);

export const openParts = signal<Part[]>(isWide.peek() ? ["code"] : []);

function predict(): void {
  askAgain();
  change({ question: game.peek() === "pinball" ? "final-count" : "answer" });
}

export function InsidePanel(): VNode {
  // The search would give a hidden answer away.
  const parts: Part[] = game.value === "pinball" && !isHidden.value ? ["code", "data", "search"] : ["code", "data"];
  const isOpen = (part: Part): boolean => openParts.value.includes(part);
  const toggle = (part: Part): void => {
    openParts.value = isOpen(part) ? openParts.value.filter((other) => other !== part) : [...openParts.value, part];
  };
  return (
    <section class="card inside" aria-labelledby="inside-title">
      <div class="heading">
        <h2 id="inside-title">{t.title}</h2>
        {parts.map((part) => (
          <button key={part} type="button" class="slim" aria-pressed={isOpen(part)} onClick={() => toggle(part)}>
            {t[part]}
          </button>
        ))}
        {!question.value && !doc.value.puzzle && (
          <button type="button" class="slim" onClick={predict}>
            {t.predict}
          </button>
        )}
      </div>
      {parts.filter(isOpen).map((part) => {
        const Shown = PARTS[part];
        return <Shown key={part} />;
      })}
    </section>
  );
}
