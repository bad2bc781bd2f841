// Every mistake, to switch on for the board shown or to see on its own smallest case.

import type { VNode } from "preact";
import { lab } from "../../engine/lab";
import type { Mistakes } from "../../engine/types";
import { Check } from "../../ui/fields";
import { messages, say } from "../../ui/language";
import type { Desk } from "../desk/desk";
import { catalogueOf, titleOf } from "../desk/mistakes";

const t = messages(
  {
    how: "Tick mistakes to play them beside the right game on this board.",
    example: "Example",
    exampleOf: (title: string) => `Example: ${title}`,
    writeUp: "A published write-up’s program",
  },
  {
    how: "실수를 고르면 이 보드에서 정답 코드와 나란히 재생합니다.",
    example: "반례",
    exampleOf: (title) => `반례: ${title}`,
    writeUp: "블로그 풀이에 실제로 있던 코드",
  },
);

export function CatalogueList({ desk: { store, session } }: { desk: Desk }): VNode {
  const [game, active] = [store.game.value, store.study.value?.mistakes ?? []];
  const { entries, preset } = catalogueOf(game);
  const showExample = (set: Mistakes): void => {
    const witness = lab.witness(game, set);
    if (witness) session.open({ doc: lab.atDifference(witness, set) });
  };
  const tick = (mistake: number, isOn: boolean): void =>
    store.changeStudy({
      mistakes: [...entries.keys()].filter((other) => (other === mistake ? isOn : active.includes(other))),
    });
  return (
    <>
      <p class="muted small">{t.how}</p>
      <ul class="catalogue">
        {entries.map((entry, mistake) => (
          <li key={titleOf(entry)} title={say(entry.hint)}>
            <Check checked={active.includes(mistake)} onChange={(isOn) => tick(mistake, isOn)}>
              {titleOf(entry)}
            </Check>
            <button
              type="button"
              class="quiet"
              aria-label={t.exampleOf(titleOf(entry))}
              onClick={() => showExample([mistake])}
            >
              {t.example}
            </button>
          </li>
        ))}
      </ul>
      {preset && (
        <button type="button" class="preset small" onClick={() => showExample(preset.mistakes)}>
          <b>{t.writeUp}</b>
          <p>{say(preset.about)}</p>
        </button>
      )}
    </>
  );
}
