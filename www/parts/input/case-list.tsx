// Lists the cases of an input that has several, each with its answer.

import type { VNode } from "preact";
import type { Case, Doc } from "../../engine/types";
import { Paged } from "../../ui/fields";
import { counted, messages } from "../../ui/language";

/** An input can have many thousands of cases, so only this many buttons are rendered at a time. */
const CASES_PER_PAGE = 50;

const t = messages(
  {
    title: "Cases",
    position: (index: number, count: number) => `Case ${index} of ${count}`,
    differ: (count: number) => `Differs from the input: ${counted(count, "answer")}`,
    agree: "All match the answers in the input",
    expected: "expected",
  },
  {
    title: "케이스",
    position: (index, count) => `케이스 ${index} / ${count}`,
    differ: (count) => `${count}개 불일치`,
    agree: "예상 정답과 모두 일치",
    expected: "예상 정답",
  },
);

interface Props {
  doc: Doc;
  /** Returns the answer, or a symbol such as "?" if there is none to show. */
  answerOf: (packed: Case) => number | string;
  /** Whether the answers belong to an earlier version of the text. */
  isStale: boolean;
  onSelect: (index: number) => void;
}

export function CaseList({ doc: { cases, selected, expected }, answerOf, isStale, onSelect }: Props): VNode | null {
  if (cases.length < 2) return null;
  const answers = (index: number): number | string => answerOf(cases[index] as Case);
  const compared = expected.filter((kept) => answers(kept.case) !== "?" && answers(kept.case) !== "…");
  const differing = new Map(
    compared.filter((kept) => answers(kept.case) !== kept.answer).map((kept) => [kept.case, kept.answer]),
  );
  const isCompared = !isStale && expected.length > 0 && compared.length === expected.length;
  return (
    <fieldset class={isStale ? "cases stale" : "cases"} aria-label={t.title} disabled={isStale} data-testid="cases">
      <div class="heading small">
        <span class="grow muted">{t.position(selected + 1, cases.length)}</span>
        {isCompared && (
          <span class={differing.size > 0 ? "wrong" : "right"}>
            {differing.size > 0 ? t.differ(differing.size) : `✓ ${t.agree}`}
          </span>
        )}
      </div>
      <Paged count={cases.length} size={CASES_PER_PAGE} focus={selected}>
        {(index) => (
          <li key={index}>
            <button type="button" aria-pressed={index === selected} onClick={() => onSelect(index)}>
              <span class="muted">#{index + 1}</span> <b>{answers(index)}</b>
              {differing.has(index) && (
                <span class="wrong" title={t.expected}>
                  {" "}
                  ≠ {differing.get(index)}
                </span>
              )}
            </button>
          </li>
        )}
      </Paged>
    </fieldset>
  );
}
