// The judge-format text beside the board, with the reader's error and notes.

import { computed, effect, type ReadonlySignal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { core, runner } from "../../engine/core";
import { attempt } from "../../engine/jobs";
import type { CaseView, GameId } from "../../engine/types";
import { isLongText, LIGHT_TEXT } from "../../engine/weight";
import { common } from "../../ui/common";
import { CopyButton } from "../../ui/fields";
import { download } from "../../ui/files";
import { counted, messages, say } from "../../ui/language";
import { openFile } from "../../work/intake";
import type { Session } from "../../work/session";
import type { Store } from "../../work/store";
import { ErrorBox } from "./error";

const t = messages(
  {
    title: "Input",
    position: (index: number, count: number) => `case ${index} of ${count}`,
    open: "Open file",
    summary: (count: number, size: number) =>
      `${counted(count, "case")}, this one ${size}×${size}: too much text to show. Copy or download it, or paste another input here.`,
    placeholder: "Paste an input or a link",
  },
  {
    title: "입력",
    position: (index, count) => `케이스 ${index}/${count}`,
    open: "파일 열기",
    summary: (count, size) =>
      `케이스 ${count}개(지금 보드는 ${size}×${size})라 너무 길어서 표시하지 않습니다. 복사하거나 내려받을 수 있고, 다른 입력을 붙여 넣어도 됩니다.`,
    placeholder: "입력이나 링크를 붙여 넣으세요",
  },
);

/** Laying out the text of a board larger than this would hold up its picture, so it waits for a pause in the edits. */
const PROMPT_SIZE = 30;
const PAUSE = 150;

interface Props {
  store: Store;
  session: Session;
  view: ReadonlySignal<CaseView>;
  gameNames: Record<GameId, string>;
}

/** The text area's text, in step with the document. Absent where it is too long to lay out. */
function useShownText({ store: { cases, draft }, view }: Props): ReadonlySignal<string | undefined> {
  const shown = useSignal<string>();
  useLayoutEffect(() => {
    const written = computed(() =>
      isLongText(cases.value) ? undefined : attempt(() => core.write(cases.value)).value,
    );
    let isFirst = true;
    return effect(() => {
      const typed = draft.value?.text;
      const isPrompt = (cases.value.length === 1 && view.peek().size <= PROMPT_SIZE) || isFirst;
      isFirst = false;
      if (typed !== undefined) shown.value = typed.length > LIGHT_TEXT ? undefined : typed;
      else if (isPrompt) shown.value = written.peek();
      else {
        const timer = setTimeout(() => (shown.value = written.peek()), PAUSE);
        return () => clearTimeout(timer);
      }
    });
  }, [cases, draft, view, shown]);
  return shown;
}

export function InputPanel(props: Props): VNode {
  const { store, session, view, gameNames } = props;
  const { cases, doc, draft, game } = store;
  const area = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  /** The field's value after an input event in this task. Inserting several lines fires one for each. */
  const justTaken = useRef<string | undefined>(undefined);
  const shownText = useShownText(props);
  const scrolled = useSignal(0);
  const { error, notes = [] } = draft.value ?? {};
  const text = shownText.value;
  const line = text === undefined ? undefined : error?.place?.line;
  const outside = draft.value ? undefined : view.value.outside;

  const wholeText = async (): Promise<string> => {
    const unread = draft.value?.error && draft.value.text;
    return unread || ((await runner.ask("write", [cases.value], isLongText(cases.value))).value ?? "");
  };
  const takeInput = ({
    currentTarget: field,
    inputType,
    data,
  }: InputEvent & { currentTarget: HTMLTextAreaElement }): void => {
    const { value } = field;
    if (value === justTaken.current) return;
    if (value.length > LIGHT_TEXT) field.value = "";
    justTaken.current = field.value;
    setTimeout(() => (justTaken.current = undefined));
    const isOneKey = (data?.length ?? 0) <= 1 && Math.abs(value.length - (shownText.peek()?.length ?? 0)) <= 1;
    session.type(value, {}, inputType !== "insertFromPaste" && isOneKey);
  };
  const goToError = (): void => {
    const [field, place] = [area.current, error?.place];
    if (!field || !place) return;
    const start = field.value
      .split("\n", place.line - 1)
      .reduce((sum, line) => sum + line.length + 1, place.column - 1);
    field.focus();
    field.setSelectionRange(start, start + place.text.length);
    field.scrollTop = (place.line - 3) * Number.parseFloat(getComputedStyle(field).lineHeight);
  };
  const pick = (input: HTMLInputElement): void => {
    openFile(session, input.files?.[0]);
    input.value = "";
  };

  return (
    <section class="card input-panel" aria-labelledby="input-title">
      <div class="heading">
        <h2 id="input-title">{t.title}</h2>
        {cases.value.length > 1 && <span class="muted">{t.position(doc.value.selected + 1, cases.value.length)}</span>}
        <button type="button" class="quiet" onClick={() => picker.current?.click()}>
          {t.open}
        </button>
        <CopyButton text={wholeText} />
        <button type="button" class="quiet" onClick={async () => download(`${game.value}.txt`, await wholeText())}>
          {common.download}
        </button>
        <input ref={picker} type="file" hidden onChange={(event) => pick(event.currentTarget)} />
      </div>
      {text === undefined && !error && <p class="muted">{t.summary(cases.value.length, view.value.size)}</p>}
      <div class="text-box">
        {line && <div class="marked-line" style={{ "--line-index": line - 1, "--scrolled": `${scrolled.value}px` }} />}
        <textarea
          ref={area}
          id="input-text"
          data-testid="input-text"
          aria-labelledby="input-title"
          aria-invalid={error !== undefined}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          placeholder={t.placeholder}
          value={text ?? ""}
          onScroll={(event) => (scrolled.value = event.currentTarget.scrollTop)}
          onInput={takeInput}
        />
      </div>
      {error && (
        <ErrorBox
          error={error}
          gameNames={gameNames}
          onGoTo={goToError}
          onRetry={(options) => session.type(draft.value?.text ?? "", options)}
        />
      )}
      {(notes.length > 0 || outside) && (
        <ul class="notes" data-testid="notes">
          {outside && <li>{say(outside)}</li>}
          {notes.map((note) => (
            <li key={note.en}>{say(note)}</li>
          ))}
        </ul>
      )}
    </section>
  );
}
