// The main board, between its toolbar and its player.

import { type ReadonlySignal, useComputed, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { valueAt } from "../../engine/grid";
import { frameAt } from "../../engine/replay";
import { BoardCanvas } from "../../parts/board/canvas";
import type { Easel } from "../../parts/board/hand";
import { focusHandlers } from "../../parts/board/keyboard";
import type { Picture } from "../../parts/board/picture";
import { Pointers } from "../../parts/board/pointer";
import { common } from "../../ui/common";
import { showPoint } from "../../ui/counting";
import { messages } from "../../ui/language";
import { lazy } from "../../ui/lazy";
import { isWide } from "../../ui/media";
import { NoticeAction, notices } from "../../ui/notices";
import type { Desk } from "./desk";
import { ReplayControls } from "./replay";
import { Scores } from "./scores";
import { Toolbar } from "./toolbar";

const t = messages(
  {
    title: "Board",
    board: (game: string, size: number) =>
      `${game} board, ${size} by ${size}. The arrow keys move a cursor and Enter uses the tool. The input box holds the board as text.`,
    empty: "empty",
    stale: "This is the last board that could be read. Correct the input to go on drawing.",
    discard: "Drop the text, keep this board",
    back: "Go back to this board",
  },
  {
    title: "보드",
    board: (game, size) =>
      `${game} 보드, ${size}행 ${size}열. 방향키로 커서를 옮기고 Enter로 도구를 씁니다. 입력 탭에 같은 보드가 텍스트로 있습니다.`,
    empty: "빈칸",
    stale: "마지막으로 읽은 보드입니다. 입력을 고치면 다시 그릴 수 있습니다.",
    discard: "입력을 버리고 이 보드 쓰기",
    back: "이 보드로 돌아가기",
  },
);

export const RivalBoard = lazy(async () => (await import("./compare")).RivalBoard);

export function RunningLine({ desk }: { desk: Desk }): VNode {
  return (
    <code class="running muted" data-testid="code-line">
      {!desk.hidesListing.value && desk.walk.runningText}
    </code>
  );
}

/** Over the board: why it cannot be drawn on, or what the latest edit took away. */
function BoardNote({ desk: { store, session } }: { desk: Desk }): VNode {
  const brief = notices.value.find(({ isBrief }) => isBrief);
  return (
    <p class="board-note" role="status" data-testid="board-note">
      {store.error.value ? (
        <>
          {t.stale}{" "}
          <button type="button" class="link" onClick={() => session.dropText()}>
            {store.draft.value?.over === undefined ? t.discard : t.back}
          </button>
        </>
      ) : store.isStale.value ? (
        common.working
      ) : (
        brief && (
          <>
            {brief.text()} <NoticeAction notice={brief} />
          </>
        )
      )}
    </p>
  );
}

interface Props {
  desk: Desk;
  picture: ReadonlySignal<Picture>;
  easel: Easel;
}

export function Stage({ desk, picture, easel }: Props): VNode {
  const { room, store, showing, lens, hand } = desk;
  const pointers = useMemo(() => new Pointers(), []);
  const size = useComputed(() => showing.view.value.size).value;
  /** The cell under the keyboard's cursor, for screen readers. */
  const cursorText = useComputed(() => {
    const at = lens.usesKeyboard.value ? lens.cursor.value : undefined;
    const value = at && valueAt(showing.view.value, at);
    return at ? `${showPoint(at)} ${value ? desk.game.value.words.cell(value) : t.empty}` : "";
  });
  useSignalEffect(() => {
    const [run, now] = [showing.replay.peek(), showing.step.value];
    if (run) lens.bringIntoView(frameAt(run, now).at);
  });
  const isComparing = showing.isComparing.value;
  return (
    <section class={store.error.value ? "card stage is-stale" : "card stage"} aria-label={t.title}>
      <Toolbar desk={desk} />
      <div class={isComparing ? "boards two" : "boards"} data-own={showing.ownPath.value !== undefined}>
        <BoardCanvas
          picture={picture}
          focus={lens.focus}
          cameraRef={lens.camera}
          data-testid="board"
          data-tool={hand.tool.value.id}
          data-holding={hand.isHolding.value}
          role="application"
          tabIndex={0}
          aria-label={t.board(room.gameNames.value[store.game.value], size)}
          aria-describedby="sentence"
          {...pointers.handlers(easel)}
          {...focusHandlers(easel)}
        />
        {isComparing && <RivalBoard desk={desk} />}
        <BoardNote desk={desk} />
      </div>
      <ReplayControls desk={desk}>{!showing.ownPath.value && <RunningLine desk={desk} />}</ReplayControls>
      {isWide.value && <Scores desk={desk} />}
      <p class="unseen" aria-live="polite">
        {cursorText}
      </p>
    </section>
  );
}
