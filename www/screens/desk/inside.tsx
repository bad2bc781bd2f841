// A look inside a solution: its code, its data and its search. Each part loads when it is first opened.

import type { VNode } from "preact";
import { core } from "../../engine/core";
import { messages } from "../../ui/language";
import { lazy } from "../../ui/lazy";
import type { Part } from "./content";
import type { Desk } from "./desk";
import type { SearchProps } from "./game";

const Code = lazy(async () => (await import("../../parts/code/code")).Code);

const t = messages(
  { title: "Inside", code: "Code", data: "Data", search: "Search", predict: "Predict" },
  { title: "들여다보기", code: "코드", data: "자료 구조", search: "탐색", predict: "예측" },
);

function DataPart({ desk: { game, showing, lens } }: { desk: Desk }): VNode | null {
  const [{ Data }, replay] = [game.value, showing.replay.value];
  if (!Data) return null;
  return (
    <div class="stack data">
      <Data view={showing.view.value} replay={replay} step={showing.step.value} lighting={lens.lighting} />
    </div>
  );
}

export function InsidePanel({ desk, onPreview }: { desk: Desk } & Pick<SearchProps, "onPreview">): VNode {
  const { store, showing, quiz, lens, player, openParts } = desk;
  const { listings, Data, Search } = desk.game.value;
  const onSeek = player.canSeek.value ? (step: number) => player.seek(step) : undefined;
  const parts: Record<Part, VNode | undefined> = {
    code: <Code key="code" listings={listings} replay={showing.replay} step={showing.step} onSeek={onSeek} />,
    data: Data && <DataPart key="data" desk={desk} />,
    // A search runs to the answer, so it waits as the replay does.
    search: Search && onSeek && (
      <Search key="search" store={store} showing={showing} lens={lens} onPreview={onPreview} />
    ),
  };
  const offered = (Object.keys(parts) as Part[]).filter((part) => parts[part]);
  const isOpen = (part: Part): boolean => openParts.value.includes(part);
  const toggle = (part: Part): void => {
    openParts.value = isOpen(part) ? openParts.value.filter((other) => other !== part) : [...openParts.value, part];
  };
  const predict = (): void => {
    quiz.askAgain();
    store.changeStudy({ question: core.hasLaunches(store.game.peek()) ? "final-count" : "answer" });
  };
  return (
    <section class="card inside" aria-labelledby="inside-title">
      <div class="heading">
        <h2 id="inside-title">{t.title}</h2>
        {offered.map((part) => (
          <button key={part} type="button" class="slim" aria-pressed={isOpen(part)} onClick={() => toggle(part)}>
            {t[part]}
          </button>
        ))}
        {store.study.value && !store.study.value.question && (
          <button type="button" class="slim" onClick={predict}>
            {t.predict}
          </button>
        )}
      </div>
      {offered.filter(isOpen).map((part) => parts[part])}
    </section>
  );
}
