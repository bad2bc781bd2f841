// The toolbar above the board: its name, save status and size, and the button that opens the list of boards.

import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { limits } from "../../engine/core";
import { longerSide, square } from "../../engine/grid";
import type { HeaderNumber, Size } from "../../engine/types";
import { notifyLoss } from "../../parts/board/tool-state";
import type { Tool } from "../../parts/board/tools";
import { NumberField, SizeField } from "../../ui/fields";
import { Icon, IconButton } from "../../ui/icons";
import { localize, messages } from "../../ui/language";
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
    amount: "Value",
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
    amount: "놓을 값",
    zoomIn: "확대",
    zoomOut: "축소",
    fit: "화면에 맞추기",
  },
);

/** Zoom buttons are hidden for boards up to this size, whose cells are large enough on any screen. */
const MAX_SIZE_WITHOUT_ZOOM = 10;

function AmountField({ chosen, min, max, choices }: NonNullable<Tool["amount"]>): VNode {
  const choose = (value: number): void => {
    chosen.value = value;
  };
  return (
    <span class="row size-field">
      <span class="muted">{t.amount}</span>
      {choices ? (
        <select
          aria-label={t.amount}
          value={chosen.value}
          onChange={(event) => choose(Number(event.currentTarget.value))}
        >
          {choices.map((value) => (
            <option key={value}>{value}</option>
          ))}
        </select>
      ) : (
        <NumberField label={t.amount} value={chosen.value} min={min} max={max} onCommit={choose} />
      )}
    </span>
  );
}

/** Shows the selected tool's hint and the zoom buttons. */
export function HintAndZoom({ model: { toolState, viewState, results } }: { model: BoardViewModel }): VNode {
  const zooms = useComputed(
    () => longerSide(results.size.value) > MAX_SIZE_WITHOUT_ZOOM || viewState.focus.value.zoom > 1,
  ).value;
  const amount = toolState.shownTool.value?.amount;
  return (
    <div class="hint-and-zoom">
      <p class="hint muted" role="status">
        {toolState.hint}
      </p>
      {amount && <AmountField {...amount} />}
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
      <span key={letter} class="row size-field" title={localize(name)}>
        <span class="muted">{letter}</span>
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
  return <div class="header-fields">{header.filter(({ role }) => !role.startsWith("piece")).map(field)}</div>;
}

export function Toolbar({ model }: { model: BoardViewModel }): VNode {
  const { app, store, session, results } = model;
  const { boards } = session;
  const size = results.size.value;
  const status = useComputed(() => boards.statusOf(store.state.value)).value;
  const name = useComputed(() => boards.nameOf(store.state.value) ?? store.doc.value.caption?.title).value;
  const resize = (to: Size): void => void (store.resize(to) && notifyLoss(store, () => t.cutOff));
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
      {model.game.value.header ? (
        <HeaderFields model={model} onResize={resize} />
      ) : (
        <SizeField
          value={size.rows}
          max={limits().size}
          disabled={store.isStale.value}
          onCommit={(side) => resize(square(side))}
        />
      )}
      {hasChoice && (
        <button type="button" class="boards-button" onClick={() => app.show({ kind: "boards" })}>
          {t.boards}
          <Icon name="down" />
        </button>
      )}
    </div>
  );
}
