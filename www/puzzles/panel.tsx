// The puzzle being played, or else the choice of puzzles and the way to set one.
import "./puzzles.css";
import type { VNode } from "preact";
import { openAnother } from "../document/session";
import { doc, game, newDoc, opened } from "../document/store";
import { language, messages } from "../messages/language";
import { Attempt } from "./attempt";
import { Author } from "./author";
import { isDone, starterDoc } from "./progress";
import { BUDGET, Busy, useSolver } from "./solver";
import { STARTERS } from "./starters";
import { goalNames } from "./words";

const t = messages(
  { title: "Puzzles, easy to hard", solved: "solved", fresh: "New puzzle:", levels: ["Easy", "Medium", "Hard"] },
  { title: "퍼즐, 쉬운 것부터", solved: "해결", fresh: "새 퍼즐:", levels: ["쉬움", "보통", "어려움"] },
);

function Starters(): VNode {
  const solver = useSolver();
  const starters = STARTERS[game.value];
  const invent = async (level: number): Promise<void> => {
    const chosen = game.peek();
    const puzzle = await solver.run("invent", chosen, level, Math.random() * 2 ** 32, 3 * BUDGET);
    if (puzzle) openAnother({ doc: { ...newDoc(chosen, [puzzle.start]), puzzle } });
  };
  return (
    <section class="card" aria-labelledby="puzzles-title">
      <div class="heading">
        <h2 id="puzzles-title">{t.title}</h2>
        <span class="muted small">
          {starters.filter(isDone).length} / {starters.length} {t.solved}
        </span>
      </div>
      <ol class="starters" data-testid="starters">
        {starters.map((starter, index) => (
          <li key={starter.id}>
            <button
              type="button"
              class={isDone(starter) ? "right" : undefined}
              title={goalNames[starter.goal]}
              onClick={() => openAnother({ doc: starterDoc(game.value, starter) })}
            >
              {isDone(starter) ? "✓" : `${index + 1}.`} {starter[language.value]}
            </button>
          </li>
        ))}
      </ol>
      <div class="row small">
        {t.fresh}
        {t.levels.map((name, level) => (
          <button key={name} type="button" disabled={solver.isBusy.value} onClick={() => invent(level)}>
            {name}
          </button>
        ))}
      </div>
      <Busy solver={solver} />
    </section>
  );
}

export function PuzzlesPanel(): VNode {
  const { puzzle } = doc.value;
  return puzzle ? (
    <Attempt key={opened.value.count} puzzle={puzzle} />
  ) : (
    <>
      <Starters />
      <Author />
    </>
  );
}
