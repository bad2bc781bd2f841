// The toolbar above the board: its name, save status and size, and the button that opens the list of boards.

import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { limits } from "../../engine/core";
import { notifyLoss } from "../../parts/board/tool-state";
import { SizeField } from "../../ui/fields";
import { Icon, IconButton } from "../../ui/icons";
import { messages } from "../../ui/language";
import { isWide } from "../../ui/media";
import { acceptsAnyBoard } from "../../work/places";
import { NameField } from "./name";
import type { BoardViewModel } from "./view-model";

const t = messages(
  {
    status: {
      saved: "saved",
      saving: "saving…",
      unsaved: "not saved",
      deleted: "deleted",
      outdated: "changed elsewhere",
    },
    restore: "Restore",
    openLatest: "Open the latest",
    boards: "Boards",
    cutOff: "The smaller board leaves some pieces out.",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    fit: "Fit the board",
  },
  {
    status: {
      saved: "저장됨",
      saving: "저장 중…",
      unsaved: "저장 안 됨",
      deleted: "삭제됨",
      outdated: "다른 곳에서 수정됨",
    },
    restore: "복원",
    openLatest: "최신 보드 열기",
    boards: "보드 목록",
    cutOff: "크기를 줄여서 보드의 일부가 잘렸습니다.",
    zoomIn: "확대",
    zoomOut: "축소",
    fit: "화면에 맞추기",
  },
);

/** Zoom buttons are hidden for boards up to this size, whose cells are large enough on any screen. */
const MAX_SIZE_WITHOUT_ZOOM = 10;

/** Shows the selected tool's hint and the zoom buttons. */
export function HintAndZoom({ model: { toolState, viewState, results } }: { model: BoardViewModel }): VNode {
  const zooms = useComputed(
    () => results.view.value.size > MAX_SIZE_WITHOUT_ZOOM || viewState.focus.value.zoom > 1,
  ).value;
  return (
    <div class="hint-and-zoom">
      <p class="hint muted" role="status">
        {toolState.hint}
      </p>
      {zooms && (
        <>
          <IconButton icon="minus" label={t.zoomOut} onClick={viewState.zoomOut} />
          <IconButton icon="plus" label={t.zoomIn} onClick={viewState.zoomIn} />
          <IconButton icon="fit" label={t.fit} onClick={viewState.fit} />
        </>
      )}
    </div>
  );
}

export function Toolbar({ model }: { model: BoardViewModel }): VNode {
  const { app, store, session, results } = model;
  const { boards } = session;
  const size = useComputed(() => results.view.value.size).value;
  const status = useComputed(() => boards.statusOf(store.state.value)).value;
  const name = useComputed(() => boards.nameOf(store.state.value) ?? store.doc.value.caption?.title).value;
  const resize = (to: number): void => void (store.resize(to) && notifyLoss(store, () => t.cutOff));
  const isUnread = useComputed(() => store.draft.value?.over !== undefined).value;
  const hasChoice = acceptsAnyBoard(session.place.value);
  return (
    <div class="toolbar">
      {hasChoice && (
        <div class="title">
          <NameField
            key={store.openKey.value}
            name={name}
            game={isUnread ? undefined : app.gameNames.value[store.game.value]}
            size={size}
            onRename={(typed) => boards.name(store.snapshot(), typed)}
          />
          <span class={status === "unsaved" || status === "deleted" ? "wrong" : "muted"} data-testid="saving">
            {status && t.status[status]}
          </span>
          {status === "deleted" && (
            <button type="button" class="link" onClick={() => boards.restoreOpen(store.snapshot())}>
              {t.restore}
            </button>
          )}
          {status === "outdated" && (
            <button type="button" class="link" onClick={() => session.openBoard(store.state.peek().board.id)}>
              {t.openLatest}
            </button>
          )}
        </div>
      )}
      {isWide.value && <HintAndZoom model={model} />}
      <SizeField value={size} max={limits().size} disabled={store.isStale.value} onCommit={resize} />
      {hasChoice && (
        <button type="button" class="boards-button" onClick={() => app.show({ kind: "boards" })}>
          {t.boards}
          <Icon name="down" />
        </button>
      )}
    </div>
  );
}
