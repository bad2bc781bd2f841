// A diagnosis: the hint first, for those who would rather find the fault themselves.
import type { VNode } from "preact";
import type { Case, Mistakes } from "../generated/lab";
import { messages } from "../messages/language";
import { entriesOf, showComparison, textsOf } from "./mistakes";

const t = messages(
  {
    some: "Consistent with:",
    none: "No catalogued mistake is consistent with this.",
    why: "Explain",
    show: "Show side by side",
  },
  {
    some: "이런 실수일 때와 결과가 같습니다.",
    none: "알려진 실수 중에는 맞는 것이 없습니다.",
    why: "설명 보기",
    show: "나란히 보기",
  },
);

export function Suspects({ suspects, failing }: { suspects: Mistakes[]; failing?: Case }): VNode {
  return (
    <div class="stack" data-testid="suspects">
      <p>{suspects.length > 0 ? t.some : t.none}</p>
      {suspects.map((set) => {
        const texts = entriesOf(set).map(textsOf);
        return (
          <div key={set} class="prediction small">
            {texts.map(({ title, hint }) => (
              <p key={title}>
                <b>{title}.</b> {hint}
              </p>
            ))}
            <details>
              <summary>{t.why}</summary>
              {texts.map(({ title, explanation }) => (
                <p key={title}>{explanation}</p>
              ))}
            </details>
            {failing && (
              <button type="button" class="link" onClick={() => showComparison(failing, set)}>
                {t.show}
              </button>
            )}
          </div>
        );
      })}
    </div>
  );
}
