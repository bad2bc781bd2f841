// Beside the board, one at a time: its input, and a look inside a solution. Each part loads when it is first opened.

import type { VNode } from "preact";
import { InputActions } from "../../parts/input/actions";
import { CaseList } from "../../parts/input/case-list";
import { InputPanel } from "../../parts/input/panel";
import { Choice } from "../../ui/fields";
import { messages } from "../../ui/language";
import { lazy, Shield } from "../../ui/lazy";
import type { Tab } from "./content";
import type { Desk } from "./desk";

const Code = lazy(async () => (await import("../../parts/code/code")).Code);

const t = messages(
  { title: "Beside the board", input: "Input", code: "Code", data: "Data", search: "Search" },
  { title: "보드 옆 패널", input: "입력", code: "코드", data: "자료구조", search: "탐색" },
);

export type Page = [name: string, content: VNode];

export function DataPart({ desk: { game, showing, walk, lens }, only }: { desk: Desk; only?: string }): VNode | null {
  const [{ Data }, replay] = [game.value, showing.replay.value];
  if (!Data) return null;
  return (
    <div class="stack data">
      <Data
        view={showing.view.value}
        replay={replay}
        step={showing.step.value}
        pending={walk.pending.value}
        only={only}
        lighting={lens.lighting}
      />
    </div>
  );
}

function Cases({ desk: { store, showing } }: { desk: Desk }): VNode {
  const select = (selected: number): void => store.look({ selected, launch: undefined });
  const answerOf = showing.answerOf.bind(showing);
  return <CaseList doc={store.doc.value} answerOf={answerOf} isStale={store.isStale.value} onSelect={select} />;
}

function pagesOf(desk: Desk): Partial<Record<Tab, Page>> {
  const { store, showing, lens, player, walk, preview } = desk;
  const [{ words, Schedule, Data, Search }, panel] = [desk.game.value, { store, showing, lens }];
  return {
    schedule: Schedule && [words.schedule ?? "", <Schedule {...panel} />],
    code: desk.hidesListing.value ? undefined : [t.code, <Code walk={walk} canStep={player.canSeek.value} />],
    data: Data && [t.data, <DataPart desk={desk} />],
    // A search runs to the answer, so it waits as the replay does.
    search:
      Search && player.canSeek.value
        ? [t.search, <Search {...panel} onPreview={(parts) => (preview.value = parts)} />]
        : undefined,
  };
}

interface Props {
  desk: Desk;
  /** A screen's own pages, which come first. */
  own?: Record<string, Page>;
  /** Those that follow the input; without it, all. */
  offered?: Tab[];
  /** The input is then out of sight, but scripts can still read `input-text`. */
  hidesInput?: boolean;
}

export function Tabs({ desk, own = {}, offered, hidesInput }: Props): VNode {
  const { room, store, session, showing, lens, tab } = desk;
  const others = Object.entries(pagesOf(desk)).filter(([id, page]) => page && (offered?.includes(id as Tab) ?? true));
  const pages = { ...own, ...(!hidesInput && { input: [t.input] }), ...Object.fromEntries(others) } as Record<
    string,
    Page | [string]
  >;
  const open = tab.value in pages ? tab.value : hidesInput ? (Object.keys(pages)[0] ?? "") : "input";
  const names = Object.fromEntries(Object.entries(pages).map(([id, [name]]) => [id, name]));
  return (
    <section class="card tabs" aria-label={t.title} hidden={!open}>
      {!(open in own || hidesInput) && <Cases desk={desk} />}
      <div class="tab-bar">
        <Choice kind="tab-names" label={t.title} options={names} value={open} onChange={(id) => (tab.value = id)} />
        {open === "input" && <InputActions store={store} session={session} />}
      </div>
      <InputPanel {...{ store, session, showing, lens }} gameNames={room.gameNames.value} isHidden={open !== "input"} />
      {open !== "input" && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
        <div class="stack tab-page" tabIndex={0} key={open in own ? open : `${open} ${store.game.value}`}>
          <Shield>{pages[open]?.[1]}</Shield>
        </div>
      )}
    </section>
  );
}
