// Every case of a many-case input, with its answer.

import type { VNode } from "preact";
import { answerOf } from "../document/analysis";
import { doc, look } from "../document/store";
import { counted, messages } from "../messages/language";
import { isHidden } from "../predict/state";
import { Paged } from "../ui/fields";

const t = messages(
  {
    title: "Cases",
    differ: (count: number) => `${counted(count, "answer")} not as expected`,
    agree: "all as expected",
    expected: "expected",
  },
  { title: "케이스", differ: (count) => `${count}개 불일치`, agree: "적힌 답과 모두 일치", expected: "적힌 답" },
);

export function CaseList(): VNode | null {
  const { cases, selected, expected } = doc.value;
  if (cases.length < 2) return null;
  const answers = (index: number): number | undefined =>
    isHidden.value ? undefined : cases[index] && answerOf(cases[index]);
  const differing = new Map(
    expected
      .filter((kept) => (answers(kept.case) ?? kept.answer) !== kept.answer)
      .map((kept) => [kept.case, kept.answer]),
  );
  const isCompared = expected.length > 0 && expected.every((kept) => answers(kept.case) !== undefined);
  return (
    <section class="card" aria-labelledby="cases-title" data-testid="cases">
      <div class="heading">
        <h2 id="cases-title">{t.title}</h2>
        {isCompared && (
          <span class={differing.size > 0 ? "wrong" : "right"}>
            {differing.size > 0 ? t.differ(differing.size) : `✓ ${t.agree}`}
          </span>
        )}
      </div>
      <Paged count={cases.length} size={50} focus={selected}>
        {(index) => (
          <li key={index}>
            <button
              type="button"
              aria-pressed={index === selected}
              onClick={() => look({ selected: index, launch: undefined })}
            >
              <span class="muted">#{index + 1}</span>{" "}
              <b>{answers(index) === -1 ? "–" : (answers(index) ?? (isHidden.value ? "?" : "…"))}</b>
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
    </section>
  );
}
