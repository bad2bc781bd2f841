// The main board with its toolbar.

import { type ReadonlySignal, useComputed, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { limits } from "../../engine/core";
import { showPoint, valueAt } from "../../engine/grid";
import { withLab } from "../../engine/on-demand";
import { frameAt } from "../../engine/replay";
import { BoardCanvas } from "../../parts/board/canvas";
import type { Easel } from "../../parts/board/hand";
import { focusHandlers } from "../../parts/board/keyboard";
import type { Picture } from "../../parts/board/picture";
import { Pointers } from "../../parts/board/pointer";
import { SizeField } from "../../ui/fields";
import { IconButton } from "../../ui/icons";
import { messages } from "../../ui/language";
import { lazy } from "../../ui/lazy";
import { NoticeAction, notice, notify } from "../../ui/notices";
import type { Desk } from "./desk";

const t = messages(
  {
    title: "Board",
    board: (game: string, size: number) =>
      `${game} board, ${size} by ${size}. The arrow keys move a cursor and Enter uses the tool. The input box holds the board as text.`,
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    fit: "Fit the board",
    empty: "empty",
  },
  {
    title: "보드",
    board: (game, size) =>
      `${game} 보드, ${size}행 ${size}열. 화살표 키로 커서를 옮기고 Enter로 도구를 씁니다. 입력 칸에 같은 보드가 텍스트로 있습니다.`,
    zoomIn: "확대",
    zoomOut: "축소",
    fit: "화면에 맞추기",
    empty: "빈칸",
  },
);

const RivalBoard = lazy(async () => (await withLab(import("./compare"))).RivalBoard);

interface Props {
  desk: Desk;
  picture: ReadonlySignal<Picture>;
  easel: Easel;
}

export function Stage({ desk, picture, easel }: Props): VNode {
  const { store, showing, lens, hand } = desk;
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
  useSignalEffect(() => {
    if (store.opened.value.isEdited && notice.peek()?.isBrief) notify();
  });
  const brief = notice.value?.isBrief ? notice.value : undefined;
  return (
    <section class="card stage" aria-label={t.title}>
      <div class="toolbar">
        <div class="row muted">
          <SizeField value={size} max={limits().size} onCommit={(resize) => store.edit({ resize })} />
        </div>
        <p class="hint muted" role="status">
          {brief ? (
            <>
              {brief.text()} <NoticeAction action={brief.action} />
            </>
          ) : (
            hand.hint.value
          )}
        </p>
        <IconButton icon="minus" label={t.zoomOut} onClick={() => lens.move(1 / 1.5)} />
        <IconButton icon="plus" label={t.zoomIn} onClick={() => lens.move(1.5)} />
        <IconButton icon="fit" label={t.fit} onClick={lens.fit} />
      </div>
      <div class={showing.isComparing.value ? "boards two" : "boards"}>
        <BoardCanvas
          picture={picture}
          focus={lens.focus}
          cameraRef={lens.camera}
          data-testid="board"
          data-tool={hand.tool.value.id}
          role="application"
          tabIndex={0}
          aria-label={t.board(desk.gameNames.value[store.game.value], size)}
          aria-describedby="sentence"
          {...pointers.handlers(easel)}
          {...focusHandlers(easel)}
        />
        {showing.isComparing.value && <RivalBoard desk={desk} />}
      </div>
      <p class="unseen" aria-live="polite">
        {cursorText}
      </p>
    </section>
  );
}
