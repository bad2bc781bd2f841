// Every mistake, to switch on for the board shown or to see on its own smallest case.
import type { VNode } from "preact";
import { change, doc } from "../document/store";
import { lab } from "../engine/lab";
import { messages } from "../messages/language";
import { Check } from "../ui/fields";
import { catalogue, showComparison, textsOf } from "./mistakes";

const t = messages(
  {
    how: "Tick mistakes to play them beside the right game on this board.",
    example: "Example",
    exampleOf: (title: string) => `Example: ${title}`,
    writeUp: "A published write-up’s program",
    writeUpAbout: "Six mistakes at once, and it still passes the samples.",
  },
  {
    how: "실수를 고르면 이 보드에서 올바른 풀이와 나란히 재생합니다.",
    example: "예시",
    exampleOf: (title) => `예시: ${title}`,
    writeUp: "어느 풀이 글에 실린 프로그램",
    writeUpAbout: "실수가 여섯 가지인데도 예제는 모두 통과합니다.",
  },
);

export function Catalogue(): VNode {
  const { entries, writeUp } = catalogue.value;
  const active = doc.value.mistakes ?? 0;
  const showWriteUp = (set: number): void => {
    const differs = (packed: Uint8Array): boolean =>
      JSON.stringify(lab.outcome(packed, set)) !== JSON.stringify(lab.outcome(packed, 0));
    const witness = entries.flatMap((entry) => entry.witness ?? []).find(differs);
    if (witness) showComparison(witness, set);
  };
  return (
    <>
      <p class="muted small">{t.how}</p>
      <ul class="catalogue">
        {entries.map((entry) => {
          const { title, hint } = textsOf(entry);
          return (
            <li key={entry.bit} title={hint}>
              <Check checked={(active & entry.bit) !== 0} onChange={() => change({ mistakes: active ^ entry.bit })}>
                {title}
              </Check>
              <button
                type="button"
                class="quiet"
                aria-label={t.exampleOf(title)}
                onClick={() => entry.witness && showComparison(entry.witness, entry.bit)}
              >
                {t.example}
              </button>
            </li>
          );
        })}
      </ul>
      {writeUp && (
        <button type="button" class="offer small" onClick={() => showWriteUp(writeUp)}>
          <b>{t.writeUp}</b>
          <p>{t.writeUpAbout}</p>
        </button>
      )}
    </>
  );
}
