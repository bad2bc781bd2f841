// The view for an <iframe>, with a link to the whole page: a board and its replay, or the screen of what can be played.

import type { ReadonlySignal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { BoardCanvas } from "../parts/board/canvas";
import { messages } from "../ui/language";
import { NoticeBar } from "../ui/notices";
import { clipped } from "../ui/prose";
import { pageAddress, titleOf } from "../work/links";
import { Shown } from "./app";
import type { Desk } from "./desk/desk";
import { deskAt } from "./desk/desk";
import { ReplayControls } from "./desk/replay";
import type { Room } from "./desk/room";
import { RivalBoard } from "./desk/stage";
import "./embed.css";

const t = messages({ answer: "Answer", open: "Open in gridstep ↗" }, { answer: "정답", open: "gridstep에서 열기 ↗" });

const Away = (): VNode => (
  <a href={pageAddress() + location.hash} target="_blank" rel="noopener">
    {t.open}
  </a>
);

function Replay({ desk }: { desk: Desk }): VNode {
  const { room, session, store, showing, picture } = desk;
  const title = clipped(titleOf(session.boards.named(store.state.value))) || room.gameNames.value[store.game.value];
  return (
    <main class="embed">
      <div class="card stage">
        <div class="heading">
          <h1>{title}</h1>
          <span>
            {t.answer} <b data-testid="answer">{showing.answerOf(store.current.value)}</b>
          </span>
          <Away />
        </div>
        <div class={showing.isComparing.value ? "boards two" : "boards"}>
          <BoardCanvas
            picture={picture}
            data-testid="board"
            role="img"
            aria-label={title}
            aria-describedby="sentence"
          />
          {showing.isComparing.value && <RivalBoard desk={desk} />}
        </div>
        <ReplayControls desk={desk} />
      </div>
    </main>
  );
}

export function Embed({ room, screen }: { room: Room; screen: ReadonlySignal<FunctionComponent | undefined> }): VNode {
  const { session } = room;
  const { store } = session.benches.simulator;
  if (session.place.value === "simulator" && !store.study.value?.question)
    return (
      <>
        <NoticeBar />
        {store.isOpen.value && <Replay desk={deskAt(room, "simulator")} />}
      </>
    );
  return (
    <>
      <header class="embedded">
        <h1>gridstep</h1>
        <Away />
      </header>
      <Shown room={room} screen={screen} />
    </>
  );
}
