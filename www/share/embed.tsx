// The compact view for an <iframe>: the board and its replay, with a link to the whole page.
import "./embed.css";
import type { VNode } from "preact";
import { BoardCanvas } from "../board/canvas";
import { picture } from "../board/stage";
import { analysis } from "../document/analysis";
import { pageAddress } from "../document/links";
import { doc } from "../document/store";
import { common } from "../messages/common";
import { messages } from "../messages/language";
import { Controls } from "../player/controls";
import { isHidden } from "../predict/state";
import { NoticeBar } from "../ui/notices";

const t = messages({ answer: "Answer", open: "Open in gridstep ↗" }, { answer: "정답", open: "gridstep에서 열기 ↗" });

export function Embed(): VNode {
  const title = doc.value.caption?.title || common.game[doc.value.game];
  return (
    <main class="embed">
      <NoticeBar />
      <div class="card stage">
        <div class="heading">
          <h1>{title}</h1>
          <span>
            {t.answer} <b data-testid="answer">{isHidden.value ? "?" : analysis.value?.answer}</b>
          </span>
          <a href={pageAddress() + location.hash} target="_blank" rel="noopener">
            {t.open}
          </a>
        </div>
        <BoardCanvas picture={picture} data-testid="board" role="img" aria-label={title} aria-describedby="sentence" />
      </div>
      <Controls />
    </main>
  );
}
