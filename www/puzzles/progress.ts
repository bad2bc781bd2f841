// The starter set as documents, and which of it has been solved in this browser.
import { signal } from "@preact/signals";
import { load, store } from "../document/storage";
import { sameCase } from "../document/store";
import { lab } from "../engine/lab";
import { exampleDoc } from "../gallery/examples";
import type { Case, Doc, GameId, Puzzle } from "../generated/core";
import { STARTERS, type Starter } from "./starters";

const solvedNow = signal<string[]>([]);

export function starterDoc(game: GameId, starter: Starter): Doc & { puzzle: Puzzle } {
  const { goal, target = 0, blocks = [], locked = [], mistake } = starter;
  const doc = exampleDoc(game, starter);
  const mistakes = lab.catalogue(game).entries.find(({ id }) => id === mistake)?.bit ?? 0;
  const puzzle = {
    ...lab.newPuzzle(goal, doc.cases[0] as Case),
    target,
    blocks,
    locked,
    mistakes,
    par: target,
    isParOptimal: true,
  };
  return { ...doc, puzzle };
}

export function starterOf(game: GameId, puzzle: Puzzle): Starter | undefined {
  return STARTERS[game].find((starter) => {
    const known = starter.goal === puzzle.goal && starterDoc(game, starter).puzzle;
    return (
      known &&
      known.target === puzzle.target &&
      known.mistakes === puzzle.mistakes &&
      sameCase(known.start, puzzle.start)
    );
  });
}

export const isDone = ({ id }: Starter): boolean =>
  solvedNow.value.includes(id) || load("local", `solved.${id}`) !== undefined;

export function markDone({ id }: Starter): void {
  solvedNow.value = [...solvedNow.peek(), id];
  store("local", `solved.${id}`, "1");
}
