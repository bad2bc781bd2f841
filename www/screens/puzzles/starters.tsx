// The screen that lists the starter puzzles, with buttons to generate a puzzle or create one.

import type { FunctionComponent, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { teaching } from "../../engine/teaching";
import { language, localize, messages } from "../../ui/language";
import { puzzleDoc } from "../../work/activity";
import type { App } from "../shared/app";
import { Busy, SEARCH_MILLISECONDS, useSolver } from "../shared/solver";
import { Thumbnail } from "../shared/thumbnail";
import { StarterSet, starterPuzzle } from "./progress";
import "./puzzles.css";

/** Generating a puzzle has to find a board as well as solve it, so it gets more time than one search. */
const GENERATE_MILLISECONDS = 3 * SEARCH_MILLISECONDS;

const t = messages(
  {
    title: "Puzzles, easy to hard",
    solved: "solved",
    fresh: "A new puzzle",
    levels: ["Easy", "Medium", "Hard"],
    own: "A puzzle of your own",
    set: "Set a puzzle",
  },
  {
    title: "퍼즐 (쉬운 순서)",
    solved: "해결",
    fresh: "새 퍼즐 생성",
    levels: ["쉬움", "보통", "어려움"],
    own: "내 퍼즐",
    set: "퍼즐 만들기",
  },
);

function Starters({ app: { session, games }, starters }: { app: App; starters: StarterSet }): VNode {
  const solver = useSolver();
  const game = session.game.value;
  const [all, goals] = [starters.all[game], teaching.goals(game)];
  const tiles = useMemo(
    () => all.map((starter) => ({ starter, doc: puzzleDoc(game, starterPuzzle(game, starter)) })),
    [all],
  );
  const generate = async (level: number): Promise<void> => {
    const puzzle = await solver.run("generatePuzzle", game, level, Math.random() * 2 ** 32, GENERATE_MILLISECONDS);
    if (puzzle) session.open({ doc: puzzleDoc(game, puzzle) });
  };
  return (
    <main class="list">
      <div class="heading">
        <h2>{t.title}</h2>
        <span class="muted">{`${all.filter(starters.isDone).length} / ${all.length} ${t.solved}`}</span>
      </div>
      <ol class="gallery starters" data-testid="starters">
        {tiles.map(({ starter, doc }, index) => (
          <li key={starter.id}>
            <button
              type="button"
              class={starters.isDone(starter) ? "tile right" : "tile"}
              title={goals.find(({ id }) => id === starter.goal)?.name[language.value]}
              onClick={() => session.open({ doc })}
            >
              <Thumbnail look={games[game].look} doc={doc} />
              {starters.isDone(starter) ? "✓" : `${index + 1}.`} {localize(starter)}
            </button>
          </li>
        ))}
      </ol>
      <div class="offers">
        <section class="card offer">
          <h3 class="grow">{t.fresh}</h3>
          <Busy solver={solver} />
          {t.levels.map((name, level) => (
            <button key={name} type="button" disabled={solver.isBusy.value} onClick={() => generate(level)}>
              {name}
            </button>
          ))}
        </section>
        <section class="card offer">
          <h3 class="grow">{t.own}</h3>
          <button type="button" onClick={() => session.goTo("setting")}>
            {t.set}
          </button>
        </section>
      </div>
    </main>
  );
}

export async function puzzlesScreen(app: App): Promise<FunctionComponent> {
  const starters = await StarterSet.load(app);
  return () => <Starters app={app} starters={starters} />;
}
