// The main board, with its toolbar above and its playback controls below.

import { type ReadonlySignal, useComputed, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { valueAt } from "../../engine/grid";
import { frameAt } from "../../engine/replay";
import type { Size } from "../../engine/types";
import { BoardCanvas } from "../../parts/board/canvas";
import { focusHandlers } from "../../parts/board/keyboard";
import type { Picture } from "../../parts/board/picture";
import { Pointers } from "../../parts/board/pointer";
import type { EditableBoard } from "../../parts/board/tool-state";
import { CaseList } from "../../parts/input/case-list";
import { common } from "../../ui/common";
import { showPoint } from "../../ui/counting";
import { messages } from "../../ui/language";
import { lazy } from "../../ui/lazy";
import { isWide } from "../../ui/media";
import { NoticeAction, notices } from "../../ui/notices";
import { BoardLegend, ReplayControls } from "./replay";
import { Scores } from "./scores";
import { Toolbar } from "./toolbar";
import type { BoardViewModel } from "./view-model";

const t = messages(
  {
    title: "Board",
    board: (game: string, { rows, columns }: Size) =>
      `${game} board, ${rows} by ${columns}. The arrow keys move a cursor and Enter uses the tool. The input box holds the board as text.`,
    empty: "empty",
    stale: "This is the last board that could be read. Correct the input to go on drawing.",
    discard: "Discard the text and keep this board",
    back: "Go back to this board",
  },
  {
    title: "보드",
    board: (game, { rows, columns }) =>
      `${game} 보드, ${rows}행 ${columns}열. 방향키로 커서를 옮기고 Enter로 도구를 씁니다. 입력 탭에 같은 보드가 텍스트로 있습니다.`,
    empty: "빈칸",
    stale: "마지막으로 읽은 보드입니다. 입력을 고치면 다시 그릴 수 있습니다.",
    discard: "입력을 버리고 이 보드 쓰기",
    back: "이 보드로 돌아가기",
  },
);

export const SecondBoard = lazy(async () => (await import("./compare")).SecondBoard);

export function RunningLine({ model }: { model: BoardViewModel }): VNode {
  return (
    <code class="running muted" data-testid="code-line">
      {!model.hidesListing.value && model.stepper.runningText}
    </code>
  );
}

export function Cases({ model: { store, results } }: { model: BoardViewModel }): VNode {
  const select = (selected: number): void => store.select({ selected, launch: undefined });
  const answerOf = results.answerOf.bind(results);
  return <CaseList doc={store.doc.value} answerOf={answerOf} isStale={store.isStale.value} onSelect={select} />;
}

/** A message over the board that says why it cannot be edited, or what the latest edit removed. */
function BoardNote({ model: { store, session } }: { model: BoardViewModel }): VNode {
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
  model: BoardViewModel;
  picture: ReadonlySignal<Picture>;
  editable: EditableBoard;
}

export function Stage({ model, picture, editable }: Props): VNode {
  const { app, store, results, viewState, toolState } = model;
  const pointers = useMemo(() => new Pointers(), []);
  const size = results.size.value;
  /** The cell under the keyboard's cursor, for screen readers. */
  const cursorText = useComputed(() => {
    const at = viewState.usesKeyboard.value ? viewState.cursor.value : undefined;
    const value = at && valueAt(results.view.value, at);
    const { words, blank = 0 } = model.game.value;
    return at ? `${showPoint(at)} ${value === undefined || value === blank ? t.empty : words.cell(value)}` : "";
  });
  useSignalEffect(() => {
    const [run, now] = [results.replay.peek(), results.step.value];
    if (run) viewState.bringIntoView(frameAt(run, now).at);
  });
  const isComparing = results.isComparing.value;
  return (
    <section class={store.error.value ? "card stage is-stale" : "card stage"} aria-label={t.title}>
      {!isWide.value && !store.puzzle.value && <Cases model={model} />}
      <Toolbar model={model} />
      <div class={isComparing ? "boards two" : "boards"} data-own={results.programPath.value !== undefined}>
        <BoardCanvas
          picture={picture}
          focus={viewState.focus}
          cameraRef={viewState.camera}
          data-testid="board"
          data-tool={toolState.tool.value.id}
          data-holding={toolState.isToolSelected.value}
          role="application"
          tabIndex={0}
          aria-label={t.board(app.gameNames.value[store.game.value], size)}
          aria-describedby="sentence"
          {...pointers.handlers(editable)}
          {...focusHandlers(editable)}
        />
        {isComparing && <SecondBoard model={model} />}
        <BoardNote model={model} />
      </div>
      <ReplayControls model={model} />
      <div class="beside-board">
        <BoardLegend model={model} picture={picture} />
        <Scores model={model} />
      </div>
      <p class="visually-hidden" aria-live="polite">
        {cursorText}
      </p>
    </section>
  );
}
