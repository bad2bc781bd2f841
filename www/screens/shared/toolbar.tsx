// The toolbar above the board: its name and save status, the tools, undo, and a menu with its size and zoom.

import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { limits } from "../../engine/core";
import { longerSide, square } from "../../engine/grid";
import type { HeaderNumber, Size } from "../../engine/types";
import { Palette } from "../../parts/board/palette";
import { notifyLoss } from "../../parts/board/tool-state";
import { common } from "../../ui/common";
import { NumberField, SizeField } from "../../ui/fields";
import { Icon, IconButton } from "../../ui/icons";
import { localize, messages } from "../../ui/language";
import { Menu } from "../../ui/menu";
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
      outdated: "changed in another tab",
    },
    restore: "Restore",
    openLatest: "Open the latest",
    boards: "Boards",
    cutOff: "Some pieces did not fit on the smaller board.",
    size: "Size and zoom",
    zoom: "Zoom",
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
      outdated: "다른 탭에서 수정됨",
    },
    restore: "복원",
    openLatest: "최신 보드 열기",
    boards: "보드 목록",
    cutOff: "크기를 줄여서 보드의 일부가 잘렸습니다.",
    size: "크기와 확대",
    zoom: "확대·축소",
    zoomIn: "확대",
    zoomOut: "축소",
    fit: "화면에 맞추기",
  },
);

/** Up to this size the cells are large enough on any screen, so the zoom buttons stay in the menu. */
const MAX_SIZE_WITHOUT_ZOOM = 20;

function ZoomButtons({ model: { viewState } }: { model: BoardViewModel }): VNode {
  return (
    <span class="icon-buttons">
      <IconButton icon="minus" label={t.zoomOut} onClick={viewState.zoomOut} />
      <IconButton icon="plus" label={t.zoomIn} onClick={viewState.zoomIn} />
      <IconButton icon="fit" label={t.fit} onClick={viewState.fit} />
    </span>
  );
}

/** A field for each number above the board in the input. The piece is placed on the board instead. */
function HeaderFields({ model, onResize }: { model: BoardViewModel; onResize: (size: Size) => void }): VNode {
  const { store, results, game } = model;
  const [{ size, numbers }, header = []] = [results.view.value, game.value.header];
  const others = header.filter(({ role }) => role === "other");
  const field = (number: HeaderNumber): VNode => {
    const { role, letter, name, accepted } = number;
    const index = others.indexOf(number);
    const value = role === "other" ? (numbers[index] ?? 0) : role === "columns" ? size.columns : size.rows;
    const commit = (to: number): void => {
      if (role === "other") store.edit({ problem: { "set-number": { index, value: to } } });
      else onResize(role === "side" ? square(to) : { ...size, [role]: to });
    };
    return (
      <span key={letter} class="row size-field">
        <span class="muted">
          {letter}, {localize(name)}
        </span>
        <NumberField
          label={`${letter}, ${localize(name)}`}
          value={value}
          min={accepted[0]}
          max={accepted[1]}
          disabled={store.isStale.value}
          onCommit={commit}
        />
      </span>
    );
  };
  return <>{header.filter(({ role }) => !role.startsWith("piece")).map(field)}</>;
}

function BoardTitle({ model: { app, store, session, results } }: { model: BoardViewModel }): VNode {
  const { boards } = session;
  const status = useComputed(() => boards.statusOf(store.state.value)).value;
  const name = useComputed(() => boards.nameOf(store.state.value) ?? store.doc.value.caption?.title).value;
  const isUnread = useComputed(() => store.draft.value?.over !== undefined).value;
  return (
    <div class="title">
      <NameField
        key={store.openKey.value}
        name={name}
        game={isUnread ? undefined : app.gameNames.value[store.game.value]}
        size={results.size.value}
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
  );
}

export function Toolbar({ model }: { model: BoardViewModel }): VNode {
  const { app, store, session, results, toolState, viewState } = model;
  const size = results.size.value;
  const resize = (to: Size): void => void (store.resize(to) && notifyLoss(store, () => t.cutOff));
  // A puzzle that limits the tools is played on the board that it came with.
  const canResize = !store.puzzle.value || !model.game.value.toolsFor?.(store.puzzle.value);
  const isZoomed = useComputed(() => viewState.focus.value.zoom > 1).value;
  const isLarge = longerSide(size) > MAX_SIZE_WITHOUT_ZOOM;
  const hasChoice = acceptsAnyBoard(session.place.value);
  return (
    <div class="toolbar">
      {hasChoice && <BoardTitle model={model} />}
      <Palette toolState={toolState} isZoomed={isZoomed} />
      <div class="board-actions">
        <span class="icon-buttons" hidden={!store.canUndo.value && !store.canRedo.value}>
          <IconButton icon="undo" label={common.undo} disabled={!store.canUndo.value} onClick={store.undo} />
          <IconButton icon="redo" label={common.redo} disabled={!store.canRedo.value} onClick={store.redo} />
        </span>
        {isLarge && <ZoomButtons model={model} />}
        {(canResize || (!isLarge && isZoomed)) && (
          <Menu title={t.size} label={`${size.rows} × ${size.columns}`}>
            {canResize &&
              (model.game.value.header ? (
                <HeaderFields model={model} onResize={resize} />
              ) : (
                <SizeField
                  value={size.rows}
                  max={limits().size}
                  disabled={store.isStale.value}
                  onCommit={(side) => resize(square(side))}
                />
              ))}
            {!isLarge && (
              <span class="row">
                <span class="muted">{t.zoom}</span>
                <ZoomButtons model={model} />
              </span>
            )}
          </Menu>
        )}
        {hasChoice && (
          <button type="button" class="plain" onClick={() => app.show({ kind: "boards" })}>
            {t.boards}
            <Icon name="down" />
          </button>
        )}
      </div>
    </div>
  );
}
