// The page as shown in an <iframe>, with a link to the full page. An ordinary board gets only its replay. A lesson,
// question or puzzle gets its usual screen.

import type { ReadonlySignal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { BoardCanvas } from "../parts/board/canvas";
import { messages } from "../ui/language";
import { clipped } from "../ui/long-text";
import { NoticeBar } from "../ui/notices";
import { pageAddress, titleOf } from "../work/links";
import { PageBody } from "./page";
import type { App } from "./shared/app";
import { BoardLegend, ReplayControls } from "./shared/replay";
import { SecondBoard } from "./shared/stage";
import type { BoardViewModel } from "./shared/view-model";
import { viewModelAt } from "./shared/view-model";
import "./embed.css";

const t = messages({ answer: "Answer", open: "Open in gridstep ↗" }, { answer: "정답", open: "gridstep에서 열기 ↗" });

const OpenInPageLink = (): VNode => (
  <a href={pageAddress() + location.hash} target="_blank" rel="noopener">
    {t.open}
  </a>
);

function EmbeddedReplay({ model }: { model: BoardViewModel }): VNode {
  const { app, session, store, results, picture } = model;
  const title = clipped(titleOf(session.boards.named(store.state.value))) || app.gameNames.value[store.game.value];
  return (
    <main class="embed">
      <div class="card stage">
        <div class="heading">
          <h1>{title}</h1>
          <span>
            {t.answer} <b data-testid="answer">{results.answerOf(store.current.value)}</b>
          </span>
          <OpenInPageLink />
        </div>
        <div class={results.isComparing.value ? "boards two" : "boards"}>
          <BoardCanvas
            picture={picture}
            data-testid="board"
            role="img"
            aria-label={title}
            aria-describedby="sentence"
          />
          {results.isComparing.value && <SecondBoard model={model} />}
        </div>
        <ReplayControls model={model} />
        <div class="beside-board">
          <BoardLegend model={model} picture={picture} />
        </div>
      </div>
    </main>
  );
}

export function Embed({ app, screen }: { app: App; screen: ReadonlySignal<FunctionComponent | undefined> }): VNode {
  const { session } = app;
  const { store } = session.slots.simulator;
  if (session.place.value === "simulator" && !store.simulation.value?.question)
    return (
      <>
        <NoticeBar />
        {store.isOpen.value && <EmbeddedReplay model={viewModelAt(app, "simulator")} />}
      </>
    );
  return (
    <>
      <header class="embedded">
        <h1>gridstep</h1>
        <OpenInPageLink />
      </header>
      <PageBody app={app} screen={screen} />
    </>
  );
}
