// Lists the known mistakes. Each can be simulated on the current board or shown on its smallest counterexample.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { catalogueOf, entriesOf } from "../engine/mistakes";
import type { CatalogueEntry, GameId, Mistakes } from "../engine/types";
import type { BoardViewModel } from "../screens/shared/view-model";
import { Checkbox } from "../ui/fields";
import { localize, messages } from "../ui/language";
import type { Session } from "../work/session";
import { wasm } from "./wasm";

const t = messages(
  {
    how: "Tick a mistake to see a program that makes it beside the correct one.",
    example: "Example",
    exampleOf: (title: string) => `Example: ${title}`,
    variant: (title: string) => `Which: ${title}`,
    writeUp: "The mistakes of a solution that was published on a blog",
  },
  {
    how: "실수를 고르면 이 보드에서 정답 코드와 나란히 재생합니다.",
    example: "반례",
    exampleOf: (title) => `반례: ${title}`,
    variant: (title) => `종류: ${title}`,
    writeUp: "블로그 풀이에 실제로 있던 코드",
  },
);

/** The row for one kind of mistake. If it has variants, a drop-down chooses between them. */
function MistakeRow({ model: { store, session }, members }: { model: BoardViewModel; members: Mistakes }): VNode {
  const [game, active] = [store.game.value, store.simulation.value?.mistakes ?? []];
  const picked = useSignal(members[0] as number);
  const mistake = members.find((each) => active.includes(each)) ?? picked.value;
  const [{ kind, title, hint }] = entriesOf(game, [mistake]) as [CatalogueEntry];
  const play = (own: Mistakes): void =>
    store.changeSimulation({ mistakes: [...active.filter((each) => each !== mistake), ...own].sort((a, b) => a - b) });
  const pick = (next: number): void => {
    picked.value = next;
    if (active.includes(mistake)) play([next]);
  };
  return (
    <li title={localize(hint)}>
      <Checkbox checked={active.includes(mistake)} onChange={(isOn) => play(isOn ? [mistake] : [])}>
        {localize(kind)}
      </Checkbox>
      {members.length > 1 && (
        <select
          aria-label={t.variant(localize(kind))}
          value={mistake}
          onChange={(event) => pick(Number(event.currentTarget.value))}
        >
          {entriesOf(game, members).map(({ variant }, index) => (
            <option key={variant?.en} value={members[index]}>
              {variant && localize(variant)}
            </option>
          ))}
        </select>
      )}
      <button
        type="button"
        class="quiet"
        aria-label={t.exampleOf(localize(title))}
        onClick={() => showExample(session, game, [mistake])}
      >
        {t.example}
      </button>
    </li>
  );
}

function showExample(session: Session, game: GameId, set: Mistakes): void {
  const doc = wasm.counterexample(game, set);
  if (doc) session.open({ doc });
}

export function CatalogueList({ model }: { model: BoardViewModel }): VNode {
  const game = model.store.game.value;
  const { entries, preset } = catalogueOf(game);
  const membersOf = (id: string): Mistakes => entries.flatMap((entry, mistake) => (entry.id === id ? [mistake] : []));
  return (
    <>
      <p class="muted small">{t.how}</p>
      <ul class="catalogue">
        {[...new Set(entries.map(({ id }) => id))].map((id) => (
          <MistakeRow key={id} model={model} members={membersOf(id)} />
        ))}
      </ul>
      {preset && (
        <button type="button" class="preset small" onClick={() => showExample(model.session, game, preset.mistakes)}>
          <b>{t.writeUp}</b>
          <p>{localize(preset.about)}</p>
        </button>
      )}
    </>
  );
}
