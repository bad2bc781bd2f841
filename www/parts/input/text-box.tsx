// A text area that shows a line number before each line and an explanation after it.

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

/**
 * A target within this many characters of the end of an excerpt gets a new excerpt, so the text after it is visible.
 */
const EXCERPT_END_MARGIN = 1_000;
/** A hidden copy of each line positions its label. It is cut here, since a longer line leaves no room for a label. */
const MAX_SPACER_LENGTH = 200;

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

/** Only this many rows of line numbers and labels are rendered, which is more than any screen shows. */
const RENDERED_ROWS = 64;

export interface Row {
  label?: string;
  kind?: "error" | "next";
}

/** A position to scroll to, counted from 0. Passing a new object scrolls again, even to the same position. */
export interface Target {
  line: number;
  column?: number;
  /** How many characters to select from that position. */
  selects?: number;
}

interface Props {
  text: string;
  isInvalid: boolean;
  target?: Target;
  /** Returns a function that gives the label and highlight for each line from `first` up to `end`. */
  rowsOf: (first: number, end: number) => (line: number) => Row;
  onType: (text: string, change: Change) => void;
  /** Replaces the browser's own undo, which knows nothing about edits made on the board. */
  onUndo: (isRedo: boolean) => void;
  /** Called with the line under the pointer or the caret, or with undefined when there is none. */
  onPoint: (line: number | undefined, isCaret: boolean) => void;
}

const partSelected = ({ value, selectionStart, selectionEnd }: HTMLTextAreaElement): number =>
  value.slice(selectionStart, selectionEnd).trim().length / Math.max(value.trim().length, 1);

const rowHeight = (area: Element): number => Number.parseFloat(getComputedStyle(area).lineHeight);

/** Switches to the excerpt that contains the target, and scrolls to it. */
function useTarget(
  area: RefObject<HTMLTextAreaElement | null>,
  excerpt: Excerpt,
  target: Target | undefined,
  showExcerpt: (next: Excerpt) => void,
): void {
  const reached = useRef<Target | undefined>(undefined);
  useLayoutEffect(() => {
    const field = area.current;
    if (!field || !target || target === reached.current) return;
    const { line, column = 0, selects } = target;
    const offset = Math.min(offsetOf(excerpt.whole, line) + column, excerpt.whole.length);
    const isNear =
      offset >= excerpt.start && (offset < excerpt.end - EXCERPT_END_MARGIN || excerpt.end === excerpt.whole.length);
    if (!isNear) return showExcerpt(excerptAround(excerpt.whole, offset));
    reached.current = target;
    if (selects !== undefined) {
      field.focus();
      field.setSelectionRange(offset - excerpt.start, offset - excerpt.start + selects);
    }
    // Measuring forces a layout, so wait for the next frame, which needs one anyway.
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
  /** The fraction of the text selected before an edit. An edit by a script fires no beforeinput, so 1 is assumed. */
  const selected = useRef(1);
  const selection = useRef<[number, number] | undefined>(undefined);
  const chosenExcerpt = useSignal<Excerpt>();
  const scrolled = useSignal({ top: 0, row: 0 });
  const pointed = useSignal<number>();
  const chosen = chosenExcerpt.value;
  const excerpt = useMemo(
    () => (chosen?.whole === text ? chosen : excerptFrom(text, chosen?.start ?? 0)),
    [chosen, text],
  );
  const [value, lines] = useMemo(() => [textOf(excerpt), textOf(excerpt).split("\n")] as const, [excerpt]);
  /** The value already handled in this task, because inserting several lines fires an input event for each. */
  const justHandled = useRef<string | undefined>(undefined);
  // Setting the text from outside, as undo does, would move the caret to the end, so restore its position.
  const caret =
    area.current === document.activeElement && area.current?.value !== value && area.current?.selectionStart;
  useLayoutEffect(() => void (typeof caret === "number" && area.current?.setSelectionRange(caret, caret)));
  useTarget(area, excerpt, target, (next) => (chosenExcerpt.value = next));

  const take = (typed: string): void => {
    if (typed === justHandled.current || typed === value) return;
    const next = edited(excerpt, typed, selected.current);
    const pasted = selection.current && pastedLines(value, typed, selection.current);
    [justHandled.current, selected.current, selection.current, chosenExcerpt.value] = [
      typed,
      1,
      undefined,
      next.excerpt,
    ];
    setTimeout(() => (justHandled.current = undefined));
    onType(next.excerpt.whole, { typing: next.typing, isDeletion: typed.length < value.length, pasted });
  };
  const prepare = (event: InputEvent & { currentTarget: HTMLTextAreaElement }): void => {
    selected.current = partSelected(event.currentTarget);
    selection.current = [event.currentTarget.selectionStart, event.currentTarget.selectionEnd];
    if (!event.inputType.startsWith("history")) return;
    event.preventDefault();
    if (event.currentTarget === document.activeElement) onUndo(event.inputType === "historyRedo");
  };
  /** Copying or cutting all of an excerpt applies to the whole text. */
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
    chosenExcerpt.value = next;
    area.current?.scrollTo(0, 0);
  };

  const { top, row: first } = scrolled.value;
  const rowAt = rowsOf(excerpt.line + first, excerpt.line + first + RENDERED_ROWS);
  const row = (content: string, index: number): VNode => {
    const line = excerpt.line + first + index;
    const { label, kind } = rowAt(line);
    return (
      <div key={index} class={kind ?? (first + index === pointed.value ? "pointed" : undefined)}>
        <span>{line + 1}</span>
        <span>{label && content.slice(0, MAX_SPACER_LENGTH)}</span>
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
          {lines.slice(first, first + RENDERED_ROWS).map(row)}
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
