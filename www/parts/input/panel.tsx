// The Input tab. Pointing at a line highlights its cells on the board, and selecting a case scrolls to its lines.

import { useComputed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { cellsOfStep, countUntil } from "../../engine/replay";
import type { GameId } from "../../engine/types";
import { localize } from "../../ui/language";
import type { GameResults } from "../../work/game-results";
import type { Change } from "../../work/reader";
import type { Session } from "../../work/session";
import type { DocumentStore } from "../../work/store";
import { takeText } from "../../work/typing";
import { undoOrExplain } from "../board/undo-key";
import type { ViewState } from "../board/view-state";
import { ErrorBox } from "./error";
import { explain, useInputText } from "./input-text";
import { type Row, type Target, TextBox } from "./text-box";

interface Props {
  store: DocumentStore;
  session: Session;
  results: GameResults;
  viewState: ViewState;
  gameNames: Record<GameId, string>;
  isHidden: boolean;
}

export function InputPanel({ store, session, results, viewState, gameNames, isHidden }: Props): VNode {
  const shown = useInputText(store, results.isAnswerHidden);
  const selected = useComputed(() => store.doc.value.selected);
  const nextStep = useComputed(() => {
    const { schedule } = results.view.value;
    return schedule.steps[countUntil(schedule, results.step.value)];
  }).value;
  const outside = useComputed(() => (store.draft.value ? undefined : results.view.value.outside)).value;
  const [error, draft] = [store.error.value, store.draft.value];
  const place = error?.place;

  const target = useSignal<Target>();
  /** The `openKey` of the board whose text the user is editing. The box does not scroll by itself meanwhile. */
  const editingKey = useRef("");
  const errorTarget = place && { line: place.line - 1, column: place.column - 1 };
  const caseLine =
    selected.value &&
    shown.value.outline.find((passage) => passage.role === "values" && passage.case >= selected.value)?.line;
  useLayoutEffect(() => {
    const isLeftAlone = editingKey.current === store.openKey.peek() && document.activeElement?.id === "input-text";
    if (!isLeftAlone && !isHidden)
      target.value = errorTarget ?? (caseLine === undefined ? undefined : { line: caseLine });
  }, [place, caseLine, store.openKey.value, isHidden]);

  const rowsOf = (first: number, end: number): ((line: number) => Row) => {
    const explained = explain(shown.value, first, end);
    return (line) => {
      const found = explained.get(line);
      const isNext = nextStep && found?.case === selected.value && found.meanings.some(({ step }) => step === nextStep);
      return { label: found?.label, kind: line === errorTarget?.line ? "error" : isNext ? "next" : undefined };
    };
  };
  const point = (line: number | undefined, isCaret: boolean): void => {
    const found = line === undefined ? undefined : explain(shown.peek(), line, line + 1).get(line);
    if (isCaret) editingKey.current = store.openKey.peek();
    if (isCaret && found?.meanings.length && found.case !== selected.peek())
      store.select({ selected: found.case, launch: undefined });
    const meanings = found?.case === selected.peek() ? found.meanings : [];
    viewState.highlight(
      meanings.flatMap(({ cells, step }) =>
        cells
          ? { at: cells[0], to: cells[1] }
          : step
            ? cellsOfStep(results.replay.peek(), step).map((at) => ({ at }))
            : [],
      ),
    );
  };
  const type = (text: string, change: Change): void => {
    const isNew = change.typing === "new";
    editingKey.current = isNew ? "" : store.openKey.peek();
    viewState.highlight([]);
    takeText(session, { text, options: isNew ? undefined : draft?.source.options }, change);
  };

  const notes = [
    ...(outside ? [{ sentence: outside, isWarning: false }] : []),
    ...(draft?.outcome?.value?.notes ?? []),
  ];
  return (
    <div class="stack input-panel" hidden={isHidden}>
      <TextBox
        text={shown.value.text}
        isInvalid={error !== undefined}
        target={target.value}
        rowsOf={rowsOf}
        onType={type}
        onUndo={(isRedo) => (isRedo ? store.redo() : undoOrExplain(store))}
        onPoint={point}
      />
      {error && draft && (
        <ErrorBox
          error={error}
          gameNames={gameNames}
          onGoTo={() => (target.value = errorTarget && { ...errorTarget, selects: place.text.length })}
          onRetry={(options) =>
            takeText(session, { ...draft.source, options: { ...draft.source.options, ...options } }, { typing: "edit" })
          }
        />
      )}
      {notes.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
        <ul class="notes" data-testid="notes" tabIndex={0}>
          {notes
            .sort((a, b) => Number(b.isWarning) - Number(a.isWarning))
            .map(({ sentence, isWarning }) => (
              <li key={sentence.en} class={isWarning ? "warning" : undefined}>
                {localize(sentence)}
              </li>
            ))}
        </ul>
      )}
    </div>
  );
}
