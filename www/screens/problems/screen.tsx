// The screen that lists all problems, with a search by number or name.

import { useSignal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { core } from "../../engine/core";
import type { GameId } from "../../engine/types";
import { messages } from "../../ui/language";
import type { App } from "../shared/app";
import { ProblemCard } from "./card";
import "./problems.css";

const t = messages(
  {
    title: "Pick a problem",
    about: "For each one you can draw a board, replay the solution, and check your own Java, Python or C++ program.",
    search: "Number or name",
    none: "No problem has that number or name.",
  },
  {
    title: "문제 고르기",
    about: "어느 문제든 그려 보고, 재생하고, 공유하고, 내 Java, Python, C++ 코드를 검사할 수 있습니다.",
    search: "번호나 이름",
    none: "그 번호나 이름의 문제가 없습니다.",
  },
);

/** People leave out the spaces of a Korean title. */
const searchable = (text: string): string => text.normalize().toLowerCase().replace(/\s/g, "");

/** A problem is found by its title in either language. */
function matches({ games }: App, game: GameId, query: string): boolean {
  const [{ en, ko }, { judge, topic }] = [core.title(game), games[game].words];
  const text = searchable([game, en, ko, judge, topic].join("|"));
  return query.split(/\s+/).every((word) => text.includes(searchable(word)));
}

function Problems({ app }: { app: App }): VNode {
  const query = useSignal("");
  const shown = app.ids.filter((game) => matches(app, game, query.value));
  const openFirst = (event: Event): void => {
    event.preventDefault();
    if (query.value && shown[0]) app.session.openLink(`#${shown[0]}`);
  };
  return (
    <main class="problems">
      <form class="problems-heading" onSubmit={openFirst}>
        <div>
          <h2>{t.title}</h2>
          <p class="muted">{t.about}</p>
        </div>
        <input
          type="search"
          aria-label={t.search}
          placeholder={t.search}
          value={query.value}
          onInput={(event) => (query.value = event.currentTarget.value)}
        />
      </form>
      <ul data-testid="problems">
        {shown.map((game) => (
          <ProblemCard key={game} app={app} game={game} />
        ))}
      </ul>
      <p class="muted" role="status">
        {shown.length === 0 && t.none}
      </p>
    </main>
  );
}

export const problemsScreen =
  (app: App): FunctionComponent =>
  () => <Problems app={app} />;
