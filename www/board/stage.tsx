// The main board with its toolbar.

import { computed, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { replay, scoreMap, view } from "../document/analysis";
import { applyEdit, doc, draft, isComparing, opened } from "../document/store";
import { cursorText, keyboardHandlers } from "../editor/keyboard";
import { pointerHandlers } from "../editor/pointer";
import { hint, tool } from "../editor/tools";
import { frameAt, isOnBoard } from "../engine/replay";
import { limits } from "../generated/core";
import { common } from "../messages/common";
import { messages } from "../messages/language";
import { step, time } from "../player/player";
import { hidesLaunch, isHidden } from "../predict/state";
import { NumberField } from "../ui/fields";
import { IconButton } from "../ui/icons";
import { lazy } from "../ui/lazy";
import { NoticeAction, notice, notify } from "../ui/notices";
import { BoardCanvas } from "./canvas";
import type { Mark, Picture } from "./picture";
import {
  bringIntoView,
  cursor,
  fit,
  focus,
  lit,
  mainCamera,
  overlay,
  pictureParts,
  showsScoreMap,
  zoomBy,
} from "./state";

const t = messages(
  {
    title: "Board",
    board: (game: string, size: number) =>
      `${game} board, ${size} by ${size}. The arrow keys move a cursor and Enter uses the tool. The input box holds the board as text.`,
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    fit: "Fit the board",
  },
  {
    title: "보드",
    board: (game, size) =>
      `${game} 보드, ${size}행 ${size}열. 화살표 키로 커서를 옮기고 Enter로 도구를 씁니다. 입력 칸에 같은 보드가 텍스트로 있습니다.`,
    zoomIn: "확대",
    zoomOut: "축소",
    fit: "화면에 맞추기",
  },
);

const marks = computed(() => {
  const error = draft.value?.error;
  const marked: Mark[] = lit.value.map((at) => ({ at, kind: "lit" }));
  if (error?.cell && error.case === doc.value.selected && isOnBoard(error.cell, view.value.size))
    marked.push({ at: error.cell, kind: "error" });
  if (cursor.value && isOnBoard(cursor.value, view.value.size)) marked.push({ at: cursor.value, kind: "cursor" });
  return marked;
});

export const picture = computed<Picture>(() => ({
  view: view.value,
  scoreMap: showsScoreMap.value && !isHidden.value && !isComparing.value ? scoreMap.value : undefined,
  replay: hidesLaunch.value ? undefined : replay.value,
  time: time.value,
  showsRoute: !isHidden.value,
  hidesTrail: isHidden.value,
  marks: marks.value,
  overlay: overlay.value,
  ...pictureParts.value,
}));

const RivalBoard = lazy(async () => (await import("../check/compare")).RivalBoard);

const size = computed(() => view.value.size);
const openedCount = computed(() => opened.value.count);

export function Stage(): VNode {
  useSignalEffect(() => {
    for (const part of [size, openedCount]) part.value;
    fit();
  });
  useSignalEffect(() => {
    const [run, now] = [replay.peek(), step.value];
    if (run) bringIntoView(frameAt(run, now).at);
  });
  useSignalEffect(() => {
    if (opened.value.isEdited && notice.peek()?.isBrief) notify();
  });
  const brief = notice.value?.isBrief ? notice.value : undefined;
  return (
    <section class="card stage" aria-label={t.title}>
      <div class="toolbar">
        <div class="row muted">
          {common.size}
          <NumberField
            label={common.size}
            value={size.value}
            min={1}
            max={limits().size}
            onCommit={(resize) => applyEdit({ resize })}
          />
        </div>
        <p class="hint muted" role="status">
          {brief ? (
            <>
              {brief.text()} <NoticeAction action={brief.action} />
            </>
          ) : (
            hint.value
          )}
        </p>
        <IconButton icon="minus" label={t.zoomOut} onClick={() => zoomBy(1 / 1.5)} />
        <IconButton icon="plus" label={t.zoomIn} onClick={() => zoomBy(1.5)} />
        <IconButton icon="fit" label={t.fit} onClick={fit} />
      </div>
      <div class={isComparing.value ? "boards two" : "boards"}>
        <BoardCanvas
          picture={picture}
          focus={focus}
          cameraRef={mainCamera}
          data-testid="board"
          data-tool={tool.value}
          role="application"
          tabIndex={0}
          aria-label={t.board(common.game[view.value.game], size.value)}
          aria-describedby="sentence"
          {...pointerHandlers}
          {...keyboardHandlers}
        />
        {isComparing.value && <RivalBoard />}
      </div>
      <p class="unseen" aria-live="polite">
        {cursorText}
      </p>
    </section>
  );
}
