// The screen that lists the starter puzzles, with buttons to generate a puzzle or create one.

import type { FunctionComponent, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { core } from "../../engine/core";
import { teaching } from "../../engine/teaching";
import type { Doc, Puzzle } from "../../engine/types";
import { Glyph } from "../../ui/icons";
import { localize, messages } from "../../ui/language";
import { puzzleDoc } from "../../work/activity";
import type { App } from "../shared/app";
import type { Game } from "../shared/game";
import { Busy, SEARCH_MILLISECONDS, useSolver } from "../shared/solver";
import { Thumbnail } from "../shared/thumbnail";
import { StarterSet, starterPuzzle } from "./progress";
import "./puzzles.css";

/** Generating a puzzle has to find a board as well as solve it, so it gets more time than one search. */
const GENERATE_MILLISECONDS = 3 * SEARCH_MILLISECONDS;

/** This many icons fit in a row of a card's picture. */
const MAX_PIECES_SHOWN = 4;

const t = messages(
  {
    title: "Puzzles, easy to hard",
    solved: (done: number, all: number) => `You have solved ${done} of ${all}.`,
    empty: "You start from an empty board",
    fresh: "A random puzzle",
    levels: ["Easy", "Medium", "Hard"],
    own: "A puzzle of your own",
    set: "Make a puzzle",
  },
  {
    title: "퍼즐 (쉬운 순서)",
    solved: (done, all) => `${all}개 중 ${done}개를 풀었습니다.`,
    empty: "빈 보드에서 시작합니다",
    fresh: "랜덤 퍼즐",
    levels: ["쉬움", "보통", "어려움"],
    own: "내 퍼즐",
    set: "퍼즐 만들기",
  },
);

/** A puzzle's starting board. An empty one would look like a missing picture, so it shows what can be put on it. */
function StarterPicture({ game, doc, puzzle }: { game: Game; doc: Doc; puzzle: Puzzle }): VNode {
  const isEmpty = core.view(puzzle.start).cells.every((value) => value === (game.blank ?? 0));
  const pieces = (game.toolsFor?.(puzzle) ?? game.tools).filter(({ icon }) => icon.kind ?? icon.tile);
  return (
    <span class="starter-picture">
      {/* The first step of a launch would give the best one away. */}
      <Thumbnail look={game.look} doc={doc} step={game.choosesLaunch ? undefined : 0} />
      {isEmpty && (
        <span class="empty-board">
          <span>
            {pieces.slice(-MAX_PIECES_SHOWN).map(({ id, icon }) => (
              <Glyph key={id} {...icon} />
            ))}
          </span>
          {t.empty}
        </span>
      )}
    </span>
  );
}

function Starters({ app: { session, games }, starters }: { app: App; starters: StarterSet }): VNode {
  const solver = useSolver();
  const game = session.game.value;
  const all = starters.all[game];
  const tiles = useMemo(
    () =>
      all.map((starter) => {
        const puzzle = starterPuzzle(game, starter);
        return { starter, puzzle, doc: puzzleDoc(game, puzzle), task: teaching.describePuzzle(puzzle)?.task };
      }),
    [all],
  );
  const generate = async (level: number): Promise<void> => {
    const puzzle = await solver.run("generatePuzzle", game, level, Math.random() * 2 ** 32, GENERATE_MILLISECONDS);
    if (puzzle) session.open({ doc: puzzleDoc(game, puzzle) });
  };
  return (
    <main class="list puzzle-list">
      <div class="heading">
        <h2>{t.title}</h2>
        <span class="muted">{t.solved(all.filter(starters.isDone).length, all.length)}</span>
      </div>
      <ol class="starters" data-testid="starters">
        {tiles.map(({ starter, puzzle, doc, task }, index) => (
          <li key={starter.id}>
            <button
              type="button"
              aria-labelledby={`${starter.id}-name`}
              aria-describedby={`${starter.id}-task`}
              onClick={() => session.open({ doc })}
            >
              <StarterPicture game={games[game]} doc={doc} puzzle={puzzle} />
              <span class="stack">
                <b id={`${starter.id}-name`} class={starters.isDone(starter) ? "right" : undefined}>
                  {starters.isDone(starter) ? "✓" : `${index + 1}.`} {localize(starter)}
                </b>
                <span id={`${starter.id}-task`} class="muted">
                  {task && localize(task)}
                </span>
              </span>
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
