// The judge-format text beside the board, with the reader's error and notes.
import { computed, effect, signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { view } from "../document/analysis";
import { cases, doc, draft, game, newDoc } from "../document/store";
import { isLongText, LIGHT_TEXT, runAsync } from "../engine/run";
import { type ReadError, type ReadOptions, write } from "../generated/core";
import { common } from "../messages/common";
import { counted, messages } from "../messages/language";
import { describeLimit, describeNote, describeProblem } from "../messages/problems";
import { download } from "../share/files";
import { CopyButton } from "../ui/fields";
import { openFile, typeText } from "./reading";

const t = messages(
  {
    title: "Input",
    position: (index: number, count: number) => `case ${index} of ${count}`,
    open: "Open file",
    summary: (count: number, size: number) =>
      `${counted(count, "case")}, this one ${size}×${size}: too much text to show. Copy or download it, or paste another input here.`,
    placeholder: "Paste an input or a link",
    place: (line: number, column: number) => `Line ${line}, column ${column}`,
    kept: "The board shows the last input that could be read.",
    isAnswer: "It is an answer",
  },
  {
    title: "입력",
    position: (index, count) => `케이스 ${index}/${count}`,
    open: "파일 열기",
    summary: (count, size) =>
      `케이스 ${count}개(지금 보드는 ${size}×${size})라 너무 길어서 표시하지 않습니다. 복사하거나 내려받을 수 있고, 다른 입력을 붙여 넣어도 됩니다.`,
    placeholder: "입력이나 링크를 붙여 넣으세요",
    place: (line, column) => `${line}번째 줄 ${column}번째 글자`,
    kept: "보드에는 마지막으로 읽은 입력이 그대로 남아 있습니다.",
    isAnswer: "정답입니다",
  },
);

/** Laying out the text of a board larger than this would hold up its picture, so it waits for a pause in the edits. */
const PROMPT_SIZE = 30;
const PAUSE = 150;

const written = computed(() => (isLongText(cases.value) ? undefined : write(newDoc(game.value, cases.value))));

/** Absent where the text is too long to lay out. */
const shownText = signal<string>();

/** Keeps the text area's text in step with the document. Returns a function that ends this. */
const followText = (): (() => void) =>
  effect(() => {
    const typed = draft.value?.text;
    if (typed !== undefined) shownText.value = typed.length > LIGHT_TEXT ? undefined : typed;
    else if (cases.value.length === 1 && view.peek().size <= PROMPT_SIZE) shownText.value = written.peek();
    else {
      const timer = setTimeout(() => (shownText.value = written.peek()), PAUSE);
      return () => clearTimeout(timer);
    }
  });

async function wholeText(): Promise<string> {
  const unread = draft.value?.error && draft.value.text;
  return unread || ((await runAsync("write", [doc.value], isLongText(cases.value))).value ?? "");
}

/** The field's value after an input event in this task. Inserting several lines fires one for each. */
let justTaken: string | undefined;

function takeInput({
  currentTarget: field,
  inputType,
  data,
}: InputEvent & { currentTarget: HTMLTextAreaElement }): void {
  const { value } = field;
  if (value === justTaken) return;
  if (value.length > LIGHT_TEXT) field.value = "";
  justTaken = field.value;
  setTimeout(() => (justTaken = undefined));
  const isOneKey = (data?.length ?? 0) <= 1 && Math.abs(value.length - (shownText.peek()?.length ?? 0)) <= 1;
  typeText(value, {}, inputType !== "insertFromPaste" && isOneKey);
}

export function InputPanel(): VNode {
  const area = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  useLayoutEffect(followText, []);
  const scrolled = useSignal(0);
  const { error, notes = [] } = draft.value ?? {};
  const text = shownText.value;
  const line = text === undefined ? undefined : error?.place?.line;
  const outside = draft.value ? undefined : view.value.outside;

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
    openFile(input.files?.[0]);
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
      {error && <ErrorBox error={error} onGoTo={goToError} />}
      {(notes.length > 0 || outside) && (
        <ul class="notes" data-testid="notes">
          {outside && <li>{describeLimit(outside)}</li>}
          {notes.map((note) => (
            <li key={note.remark.code}>{describeNote(note)}</li>
          ))}
        </ul>
      )}
    </section>
  );
}

function ErrorBox({ error: { problem, place }, onGoTo }: { error: ReadError; onGoTo: () => void }): VNode {
  const answer = (label: string, options: ReadOptions): VNode => (
    <button type="button" onClick={() => typeText(draft.value?.text ?? "", options)}>
      {label}
    </button>
  );
  const asksGame = problem.code === "either-game" || problem.code === "needs-game";
  return (
    <div class="bad error-box" role="alert" data-testid="error">
      <p>
        {place && (
          <button type="button" class="link" onClick={onGoTo}>
            {t.place(place.line, place.column)}
          </button>
        )}{" "}
        {describeProblem(problem, place?.text)}
      </p>
      {place && place.before + place.text && (
        <code>
          {place.before.slice(-24)}
          <mark>{place.text || " "}</mark>
          {place.after}
        </code>
      )}
      {asksGame && (
        <div class="row">
          {answer(common.game.pinball, { game: "pinball" })}
          {answer(common.game.snake, { game: "snake" })}
        </div>
      )}
      {problem.code === "answer-or-size" && <div class="row">{answer(t.isAnswer, { bareAnswers: true })}</div>}
      <p class="small">{t.kept}</p>
    </div>
  );
}
