// The tabs beside the board: the input, and views into how a solution works. Each view loads when first opened.

import type { ComponentChildren, VNode } from "preact";
import { InputActions } from "../../parts/input/actions";
import { InputPanel } from "../../parts/input/panel";
import { Choice } from "../../ui/fields";
import { messages } from "../../ui/language";
import { ErrorBoundary, lazy } from "../../ui/lazy";
import { isWide } from "../../ui/media";
import { Menu, MenuItem } from "../../ui/menu";
import type { Tab } from "./content";
import { Cases, RunningLine } from "./stage";
import type { BoardViewModel } from "./view-model";

const Steps = lazy(async () => (await import("../../parts/player/steps")).Steps);
const Code = lazy(async () => (await import("../../parts/code/code")).Code);

const t = messages(
  {
    title: "Beside the board",
    input: "Input",
    steps: "Steps",
    code: "Code",
    data: "Data",
    search: "Search",
    more: "More",
    openSearch: "Watch the search for the best launch",
    running: "Line of code:",
  },
  {
    title: "보드 옆 패널",
    input: "입력",
    steps: "과정",
    code: "코드",
    data: "자료구조",
    search: "탐색",
    more: "더 보기",
    openSearch: "최고 점수를 찾는 과정 보기",
    running: "실행 중인 줄:",
  },
);

export type TabPage = [name: string, content: VNode];

export function DataPart({
  model: { game, results, stepper, viewState },
  only,
}: {
  model: BoardViewModel;
  only?: string;
}): VNode | null {
  const [{ Data }, replay] = [game.value, results.replay.value];
  if (!Data) return null;
  return (
    <div class="stack data">
      <Data
        view={results.view.value}
        replay={replay}
        step={results.step.value}
        pending={stepper.pending.value}
        only={only}
        highlightHandlers={viewState.highlightHandlers}
      />
    </div>
  );
}

/** The input box. While it is hidden it stays in the DOM, so that scripts can still read `input-text`. */
export function BoardInput({ model, isHidden }: { model: BoardViewModel; isHidden: boolean }): VNode {
  const { app, store, session, results, viewState } = model;
  return <InputPanel {...{ store, session, results, viewState, isHidden }} gameNames={app.gameNames.value} />;
}

/** The menu with what can be done with the input. `children` are rows to put before those. */
export function InputMenu({ model, children }: { model: BoardViewModel; children?: ComponentChildren }): VNode {
  return (
    <Menu label={t.more}>
      {children}
      <InputActions store={model.store} session={model.session} />
    </Menu>
  );
}

function pagesOf(model: BoardViewModel): Partial<Record<Tab, TabPage>> {
  const { store, results, viewState, player, stepper, preview } = model;
  const [{ words, Schedule, Data, Search, firstIndex }, panel] = [model.game.value, { store, results, viewState }];
  return {
    steps: player.canSeek.value ? [t.steps, <Steps player={player} replay={results.replay} />] : undefined,
    schedule: Schedule && [words.schedule ?? "", <Schedule {...panel} />],
    code: model.hidesListing.value
      ? undefined
      : [t.code, <Code stepper={stepper} canStep={player.canSeek.value} firstIndex={firstIndex} />],
    data: Data && [words.data ?? t.data, <DataPart model={model} />],
    // A search would reveal the answer, so its tab is hidden while a question is open.
    search:
      Search && player.canSeek.value
        ? [t.search, <Search {...panel} onPreview={(parts) => (preview.value = parts)} />]
        : undefined,
  };
}

interface Props {
  model: BoardViewModel;
  /** The screen's own tabs, which come first. */
  own?: Record<string, TabPage>;
  /** The standard tabs to show after the input. If this is not set, all are shown. */
  offered?: Tab[];
  hidesInput?: boolean;
  /** The screen's own rows of the menu. */
  menu?: ComponentChildren;
}

export function Tabs({ model, own = {}, offered, hidesInput, menu }: Props): VNode {
  const { store, results, tab } = model;
  const others = Object.entries(pagesOf(model)).filter(([id, page]) => page && (offered?.includes(id as Tab) ?? true));
  const pages = { ...own, ...(!hidesInput && { input: [t.input] }), ...Object.fromEntries(others) } as Record<
    string,
    TabPage | [string]
  >;
  const open = tab.value in pages ? tab.value : hidesInput ? (Object.keys(pages)[0] ?? "") : "input";
  // The search is opened from the menu, and has a tab only while it is open.
  const named = Object.entries(pages).filter(([id]) => id !== "search" || open === id);
  const names = Object.fromEntries(named.map(([id, [name]]) => [id, name]));
  return (
    <section class="card tabs" aria-label={t.title} hidden={!open}>
      {isWide.value && !(open in own || hidesInput) && <Cases model={model} />}
      <div class="tab-bar">
        <Choice kind="tab-names" label={t.title} options={names} value={open} onChange={(id) => (tab.value = id)} />
        {!hidesInput && (
          <InputMenu model={model}>
            {menu}
            {pages.search && <MenuItem onClick={() => (tab.value = "search")}>{t.openSearch}</MenuItem>}
            {menu && <hr />}
          </InputMenu>
        )}
      </div>
      <BoardInput model={model} isHidden={open !== "input"} />
      {open !== "input" && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
        <div class="stack tab-page" tabIndex={0} key={open in own ? open : `${open} ${store.game.value}`}>
          <ErrorBoundary>{pages[open]?.[1]}</ErrorBoundary>
        </div>
      )}
      {!offered && (
        <p class="running-line small muted" hidden={!pages.code || results.programPath.value !== undefined}>
          {t.running} <RunningLine model={model} />
        </p>
      )}
    </section>
  );
}
