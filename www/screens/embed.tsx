// The compact view for an <iframe>: the board and its replay, with a link to the whole page.

import type { VNode } from "preact";
import { BoardCanvas } from "../parts/board/canvas";
import { messages } from "../ui/language";
import { NoticeBar } from "../ui/notices";
import { pageAddress } from "../work/links";
import type { Desk } from "./desk/desk";
import { ReplayControls } from "./desk/replay";
import "./embed.css";

const t = messages({ answer: "Answer", open: "Open in gridstep ↗" }, { answer: "정답", open: "gridstep에서 열기 ↗" });

export function Embed({ desk }: { desk: Desk }): VNode {
  const { room, store, showing, picture } = desk;
  const title = store.doc.value.caption?.title || room.gameNames.value[store.game.value];
  if (!store.isOpen.value) return <NoticeBar />;
  return (
    <main class="embed">
      <NoticeBar />
      <div class="card stage">
        <div class="heading">
          <h1>{title}</h1>
          <span>
            {t.answer} <b data-testid="answer">{showing.answerOf(store.current.value)}</b>
          </span>
          <a href={pageAddress() + location.hash} target="_blank" rel="noopener">
            {t.open}
          </a>
        </div>
        <BoardCanvas picture={picture} data-testid="board" role="img" aria-label={title} aria-describedby="sentence" />
        <ReplayControls desk={desk} />
      </div>
    </main>
  );
}
