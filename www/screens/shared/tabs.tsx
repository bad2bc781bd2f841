// The tabs beside the board: the input, and views into how a solution works. Each view loads when first opened.

import type { VNode } from "preact";
import { InputActions } from "../../parts/input/actions";
import { CaseList } from "../../parts/input/case-list";
import { InputPanel } from "../../parts/input/panel";
import { Choice } from "../../ui/fields";
import { messages } from "../../ui/language";
import { ErrorBoundary, lazy } from "../../ui/lazy";
import type { Tab } from "./content";
import type { BoardViewModel } from "./view-model";

const Code = lazy(async () => (await import("../../parts/code/code")).Code);

const t = messages(
  { title: "Beside the board", input: "Input", code: "Code", data: "Data", search: "Search" },
  { title: "보드 옆 패널", input: "입력", code: "코드", data: "자료구조", search: "탐색" },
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

function Cases({ model: { store, results } }: { model: BoardViewModel }): VNode {
  const select = (selected: number): void => store.select({ selected, launch: undefined });
  const answerOf = results.answerOf.bind(results);
  return <CaseList doc={store.doc.value} answerOf={answerOf} isStale={store.isStale.value} onSelect={select} />;
}

function pagesOf(model: BoardViewModel): Partial<Record<Tab, TabPage>> {
  const { store, results, viewState, player, stepper, preview } = model;
  const [{ words, Schedule, Data, Search, firstIndex }, panel] = [model.game.value, { store, results, viewState }];
  return {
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
  /** Hides the input. It stays in the DOM so that scripts can still read `input-text`. */
  hidesInput?: boolean;
}

export function Tabs({ model, own = {}, offered, hidesInput }: Props): VNode {
  const { app, store, session, results, viewState, tab } = model;
  const others = Object.entries(pagesOf(model)).filter(([id, page]) => page && (offered?.includes(id as Tab) ?? true));
  const pages = { ...own, ...(!hidesInput && { input: [t.input] }), ...Object.fromEntries(others) } as Record<
    string,
    TabPage | [string]
  >;
  const open = tab.value in pages ? tab.value : hidesInput ? (Object.keys(pages)[0] ?? "") : "input";
  const names = Object.fromEntries(Object.entries(pages).map(([id, [name]]) => [id, name]));
  return (
    <section class="card tabs" aria-label={t.title} hidden={!open}>
      {!(open in own || hidesInput) && <Cases model={model} />}
      <div class="tab-bar">
        <Choice kind="tab-names" label={t.title} options={names} value={open} onChange={(id) => (tab.value = id)} />
        {open === "input" && <InputActions store={store} session={session} />}
      </div>
      <InputPanel
        {...{ store, session, results, viewState }}
        gameNames={app.gameNames.value}
        isHidden={open !== "input"}
      />
      {open !== "input" && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
        <div class="stack tab-page" tabIndex={0} key={open in own ? open : `${open} ${store.game.value}`}>
          <ErrorBoundary>{pages[open]?.[1]}</ErrorBoundary>
        </div>
      )}
    </section>
  );
}
