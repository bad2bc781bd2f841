// The document as text, and what each of its lines means.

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

/** Laying out the text of a larger case would hold up its picture, so it waits for a pause in the edits. */
const PROMPT_VALUES = 30 * 30 + 1;
const PAUSE = 150;
/** Of a line that holds a whole case, so many of its parts are lit. */
const MAX_PARTS = 1_001;

export interface InputText {
  text: string;
  /** Empty unless the text has been read. */
  outline: Outline;
  cases: Case[];
}

/** The text as it was typed or pasted, or else as the core writes it: with its answers, unless they are withheld. */
export function useInputText(store: DocumentStore, isWithheld: ReadonlySignal<boolean>): ReadonlySignal<InputText> {
  const shown = useSignal<InputText>({ text: "", outline: [], cases: [] });
  const expected = useComputed(() => (isWithheld.value ? [] : store.doc.value.expected));
  const source = useComputed(() => store.draft.value?.source);
  // A text area has no other line break.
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
      const isSlow = cases.length > 1 || exceeds(cases, "values", PROMPT_VALUES);
      const timer = isEdit && isSlow ? setTimeout(write, PAUSE) : void untracked(write);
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

/** By line, for those from `first` up to `end` that stand for something. All count from 0. */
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
