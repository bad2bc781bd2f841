// A text area with each line's number before it and its meaning behind it.

import { useSignal } from "@preact/signals";
import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { common } from "../../ui/common";
import { IconButton } from "../../ui/icons";
import { messages } from "../../ui/language";
import type { Change } from "../../work/reader";
import {
  type Excerpt,
  edited,
  excerptAround,
  excerptBefore,
  excerptFrom,
  isWhole,
  lineAt,
  offsetOf,
  pastedLines,
  textOf,
} from "./excerpt";

const t = messages(
  {
    title: "Input",
    placeholder: "Paste an input or a link",
    part: (first: number, last: number) => `A long input: lines ${first}–${last}`,
  },
  {
    title: "입력",
    placeholder: "입력이나 링크를 붙여넣으세요",
    part: (first, last) => `긴 입력: ${first}–${last}번째 줄`,
  },
);

/** More than any screen shows. */
const ROWS = 64;

export interface Row {
  label?: string;
  kind?: "error" | "next";
}

/** A place to bring into view whenever this object is another. Lines and columns count from 0. */
export interface Target {
  line: number;
  column?: number;
  /** So many characters from there are selected. */
  selects?: number;
}

interface Props {
  text: string;
  isInvalid: boolean;
  target?: Target;
  /** Of the lines from `first` up to `end`. */
  rowsOf: (first: number, end: number) => (line: number) => Row;
  onType: (text: string, change: Change) => void;
  /** The browser's own history knows nothing of edits on the board, so it is not used. */
  onUndo: (isRedo: boolean) => void;
  /** The line under the pointer or the caret, if any. */
  onPoint: (line: number | undefined, isCaret: boolean) => void;
}

const partSelected = ({ value, selectionStart, selectionEnd }: HTMLTextAreaElement): number =>
  value.slice(selectionStart, selectionEnd).trim().length / Math.max(value.trim().length, 1);

const rowHeight = (area: Element): number => Number.parseFloat(getComputedStyle(area).lineHeight);

/** Turns to the part that holds the target, and scrolls to it, unless the user is typing there. */
function useTarget(
  area: RefObject<HTMLTextAreaElement | null>,
  excerpt: Excerpt,
  target: Target | undefined,
  turnTo: (next: Excerpt) => void,
): void {
  const reached = useRef<Target | undefined>(undefined);
  useLayoutEffect(() => {
    const field = area.current;
    if (!field || !target || target === reached.current) return;
    const { line, column = 0, selects } = target;
    const offset = Math.min(offsetOf(excerpt.whole, line) + column, excerpt.whole.length);
    const isNear = offset >= excerpt.start && (offset < excerpt.end - 1_000 || excerpt.end === excerpt.whole.length);
    if (!isNear) return turnTo(excerptAround(excerpt.whole, offset));
    reached.current = target;
    if (selects !== undefined) {
      field.focus();
      field.setSelectionRange(offset - excerpt.start, offset - excerpt.start + selects);
    }
    // Measuring lays the page out, which the frame has to do anyway.
    requestAnimationFrame(() => {
      const rows = field.clientHeight / rowHeight(field);
      field.scrollTop =
        (line - excerpt.line - (target.column === undefined ? 0 : Math.floor((rows - 1) / 2))) * rowHeight(field);
      const longest = textOf(excerpt)
        .split("\n")
        .reduce((most, { length }) => Math.max(most, length), 1);
      field.scrollLeft =
        (field.scrollWidth * (offset - Math.max(offset - column, excerpt.start))) / longest - field.clientWidth / 2;
    });
  });
}

export function TextBox({ text, isInvalid, target, rowsOf, onType, onUndo, onPoint }: Props): VNode {
  const area = useRef<HTMLTextAreaElement>(null);
  /** The part of the text that was selected before an edit. An edit by a script has no such moment, and replaces all. */
  const selected = useRef(1);
  const selection = useRef<[number, number] | undefined>(undefined);
  const turned = useSignal<Excerpt>();
  const scrolled = useSignal({ top: 0, row: 0 });
  const pointed = useSignal<number>();
  const chosen = turned.value;
  const excerpt = useMemo(
    () => (chosen?.whole === text ? chosen : excerptFrom(text, chosen?.start ?? 0)),
    [chosen, text],
  );
  const [value, lines] = useMemo(() => [textOf(excerpt), textOf(excerpt).split("\n")] as const, [excerpt]);
  /** The field's value after an input event in this task. Inserting several lines fires one for each. */
  const justTaken = useRef<string | undefined>(undefined);
  // A text that is set from outside, as by undo, would send the caret to its end.
  const caret =
    area.current === document.activeElement && area.current?.value !== value && area.current?.selectionStart;
  useLayoutEffect(() => void (typeof caret === "number" && area.current?.setSelectionRange(caret, caret)));
  useTarget(area, excerpt, target, (next) => (turned.value = next));

  const take = (typed: string): void => {
    if (typed === justTaken.current || typed === value) return;
    const next = edited(excerpt, typed, selected.current);
    const pasted = selection.current && pastedLines(value, typed, selection.current);
    [justTaken.current, selected.current, selection.current, turned.value] = [typed, 1, undefined, next.excerpt];
    setTimeout(() => (justTaken.current = undefined));
    onType(next.excerpt.whole, { typing: next.typing, isDeletion: typed.length < value.length, pasted });
  };
  const prepare = (event: InputEvent & { currentTarget: HTMLTextAreaElement }): void => {
    selected.current = partSelected(event.currentTarget);
    selection.current = [event.currentTarget.selectionStart, event.currentTarget.selectionEnd];
    if (!event.inputType.startsWith("history")) return;
    event.preventDefault();
    if (event.currentTarget === document.activeElement) onUndo(event.inputType === "historyRedo");
  };
  /** All of a part stands for the whole text. */
  const copy = (event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void => {
    if (isWhole(excerpt) || partSelected(event.currentTarget) < 1) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
    if (event.type === "cut") onType("", { typing: "new" });
  };
  const point = (line: number | undefined, isCaret = false): void => {
    if (line === pointed.peek() && !isCaret) return;
    pointed.value = line;
    onPoint(line === undefined ? undefined : excerpt.line + line, isCaret);
  };
  const pointAtCaret = (): void => point(lineAt(value, area.current?.selectionStart ?? 0), true);
  const turn = (next: Excerpt): void => {
    turned.value = next;
    area.current?.scrollTo(0, 0);
  };

  const { top, row: first } = scrolled.value;
  const rowAt = rowsOf(excerpt.line + first, excerpt.line + first + ROWS);
  const row = (content: string, index: number): VNode => {
    const line = excerpt.line + first + index;
    const { label, kind } = rowAt(line);
    return (
      <div key={index} class={kind ?? (first + index === pointed.value ? "pointed" : undefined)}>
        <span>{line + 1}</span>
        <span>{label && content.slice(0, 200)}</span>
        <span>{label}</span>
      </div>
    );
  };
  return (
    <>
      <div class="text-box" style={{ "--digits": String(excerpt.line + lines.length).length }}>
        <div
          class="rows"
          aria-hidden="true"
          data-testid="input-rows"
          style={{ "--first": first, "--scrolled": `${top}px` }}
        >
          {lines.slice(first, first + ROWS).map(row)}
        </div>
        <textarea
          ref={area}
          id="input-text"
          data-testid="input-text"
          aria-label={t.title}
          aria-invalid={isInvalid}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          placeholder={t.placeholder}
          value={value}
          onScroll={({ currentTarget: field }) =>
            (scrolled.value = {
              top: field.scrollTop,
              row: Math.max(Math.floor(field.scrollTop / rowHeight(field)), 0),
            })
          }
          onBeforeInput={prepare}
          onCopy={copy}
          onCut={copy}
          onInput={(event) => take(event.currentTarget.value)}
          onPointerMove={({ currentTarget: field, offsetY }) =>
            point(Math.floor((offsetY + field.scrollTop) / rowHeight(field)))
          }
          onPointerLeave={(event) => event.pointerType === "mouse" && point(undefined)}
          onClick={pointAtCaret}
          onKeyUp={(event) => event.code.startsWith("Arrow") && pointAtCaret()}
          onBlur={() => point(undefined)}
        />
      </div>
      {!isWhole(excerpt) && (
        <div class="row small muted parts">
          <span class="grow">
            {t.part(excerpt.line + 1, excerpt.line + lines.length - Number(value.endsWith("\n")))}
          </span>
          <IconButton
            icon="up"
            label={common.earlier}
            disabled={excerpt.start === 0}
            onClick={() => turn(excerptBefore(excerpt))}
          />
          <IconButton
            icon="down"
            label={common.later}
            disabled={excerpt.end === text.length}
            onClick={() => turn(excerptFrom(text, excerpt.end))}
          />
        </div>
      )}
    </>
  );
}
