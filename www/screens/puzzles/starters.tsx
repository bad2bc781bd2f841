// The starter set, and new puzzles.

import type { VNode } from "preact";
import { lab } from "../../engine/lab";
import type { Puzzle } from "../../engine/types";
import { language, messages, say } from "../../ui/language";
import { puzzleDoc } from "../../work/activity";
import type { Desk } from "../desk/desk";
import { BUDGET, Busy, useSolver } from "../desk/solver";
import { type StarterSet, starterPuzzle } from "./progress";

const t = messages(
  { title: "Puzzles, easy to hard", solved: "solved", fresh: "New puzzle:", levels: ["Easy", "Medium", "Hard"] },
  { title: "퍼즐, 쉬운 것부터", solved: "해결", fresh: "새 퍼즐:", levels: ["쉬움", "보통", "어려움"] },
);

export function Starters({ desk: { store, session }, starters }: { desk: Desk; starters: StarterSet }): VNode {
  const solver = useSolver();
  const game = store.game.value;
  const [all, goals] = [starters.all[game], lab.goals(game)];
  const open = (puzzle?: Puzzle): void => puzzle && session.open({ doc: puzzleDoc(game, puzzle) });
  const invent = async (level: number): Promise<void> =>
    open(await solver.run("invent", game, level, Math.random() * 2 ** 32, 3 * BUDGET));
  return (
    <section class="card" aria-labelledby="puzzles-title">
      <div class="heading">
        <h2 id="puzzles-title">{t.title}</h2>
        <span class="muted small">
          {all.filter(starters.isDone).length} / {all.length} {t.solved}
        </span>
      </div>
      <ol class="starters" data-testid="starters">
        {all.map((starter, index) => (
          <li key={starter.id}>
            <button
              type="button"
              class={starters.isDone(starter) ? "right" : undefined}
              title={goals.find(({ id }) => id === starter.goal)?.name[language.value]}
              onClick={() => open(starterPuzzle(game, starter))}
            >
              {starters.isDone(starter) ? "✓" : `${index + 1}.`} {say(starter)}
            </button>
          </li>
        ))}
      </ol>
      {goals.some(({ aim }) => aim !== "expose") && (
        <div class="row small">
          {t.fresh}
          {t.levels.map((name, level) => (
            <button key={name} type="button" disabled={solver.isBusy.value} onClick={() => invent(level)}>
              {name}
            </button>
          ))}
        </div>
      )}
      <Busy solver={solver} />
    </section>
  );
}
