// Provides the document as input text, with a label that explains each line.

import { effect, type ReadonlySignal, untracked, useComputed, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { core, runner } from "../../engine/core";
import { attempt } from "../../engine/jobs";
import type { Case, Meaning, Outline, Passage } from "../../engine/types";
import { exceeds, isLongText } from "../../engine/workload";
import { localize, messages } from "../../ui/language";
import { newDoc } from "../../work/activity";
import type { DocumentStore } from "../../work/store";

const t = messages(
  { count: "number of cases T", answer: "expected answer", inCase: (number: number) => `case ${number}: ` },
  { count: "케이스 개수 T", answer: "예상 정답", inCase: (number) => `케이스 ${number}: ` },
);

/** Above this many values, the text is updated only when editing pauses, so that its layout does not delay drawing. */
const MAX_IMMEDIATE_VALUES = 30 * 30 + 1;
/** A pause of this many milliseconds is longer than the gaps within a drag, but barely noticeable. */
const EDIT_PAUSE = 150;
/** When a whole case is on one line, only this many of its parts are highlighted, which bounds the work. */
const MAX_PARTS = 1_001;

export interface InputText {
  text: string;
  /** What each range of lines contains. It is empty until the text has been parsed. */
  outline: Outline;
  cases: Case[];
}

/**
 * Returns the text as it was typed or pasted. If there is none, the core writes the document as text, with its expected
 * answers unless the answer is hidden.
 */
export function useInputText(store: DocumentStore, isAnswerHidden: ReadonlySignal<boolean>): ReadonlySignal<InputText> {
  const shown = useSignal<InputText>({ text: "", outline: [], cases: [] });
  const expected = useComputed(() => (isAnswerHidden.value ? [] : store.doc.value.expected));
  const source = useComputed(() => store.draft.value?.source);
  // A textarea normalises all line breaks to LF, so do the same here.
  const typed = useComputed(() => source.value?.text.replace(/\r\n?/g, "\n"));
  useLayoutEffect(() => {
    const run = runner.newestOnly();
    let openKey: string | undefined;
    return effect(() => {
      const [cases, text, isEdit] = [store.cases.value, typed.value, openKey === store.openKey.peek()];
      openKey = store.openKey.peek();
      if (text !== undefined) {
        shown.value = { text, outline: store.draft.value?.outcome?.value?.outline ?? [], cases };
        return;
      }
      const doc = { ...newDoc(store.game.peek(), cases), expected: expected.value };
      let isWanted = true;
      const write = (): void =>
        run("write", [doc], isLongText(cases), ({ value }) => {
          if (isWanted && value) shown.value = { ...value, cases };
        });
      const isSlow = cases.length > 1 || exceeds(cases, "values", MAX_IMMEDIATE_VALUES);
      const timer = isEdit && isSlow ? setTimeout(write, EDIT_PAUSE) : void untracked(write);
      return () => {
        isWanted = false;
        clearTimeout(timer);
      };
    });
  }, [store]);
  return shown;
}

export interface Explained {
  label: string;
  case: number;
  meanings: Meaning[];
}

/** Explains the lines from `first` up to `end`, keyed by line number from 0. Lines with no meaning are left out. */
export function explain({ outline, cases }: InputText, first: number, end: number): Map<number, Explained> {
  const found = new Map<number, Explained>();
  for (const passage of outline) {
    if (passage.line >= end) break;
    const skipped = Math.max(first - passage.line, 0);
    if (skipped >= passage.length) continue;
    for (const [index, line] of linesOf(passage, cases, skipped, end - first).entries())
      found.set(passage.line + skipped + index, line);
  }
  return found;
}

function linesOf(
  { role, case: index, length, from, to }: Passage,
  cases: Case[],
  skipped: number,
  most: number,
): Explained[] {
  if (role !== "values") return [{ label: role === "answer" ? t.answer : t.count, case: index, meanings: [] }];
  const isOneLine = to - from > length;
  const until = Math.min(to, from + skipped + (isOneLine ? MAX_PARTS : most));
  const all = attempt(() => core.explain(cases[index] as Case, from + skipped, until)).value ?? [];
  return (isOneLine ? [all] : all.map((meaning) => [meaning])).map((meanings, line) => {
    const heading = cases.length > 1 && from + skipped + line === 0 ? t.inCase(index + 1) : "";
    const label = meanings[0] ? heading + localize(meanings[0].label) + (isOneLine ? " …" : "") : "";
    return { label, case: index, meanings };
  });
}
