// The built-in starter puzzles, and which of them have been solved in this browser.

import { signal } from "@preact/signals";
import { packPoints } from "../../engine/grid";
import { catalogueOf } from "../../engine/mistakes";
import type { Case, GameId, Puzzle } from "../../engine/types";
import { readStorage, writeStorage } from "../../ui/storage";
import { sameCase } from "../../work/store";
import type { App } from "../shared/app";
import { layoutDoc, type Starter } from "../shared/content";

export function starterPuzzle(game: GameId, starter: Starter): Puzzle {
  const { goal, target = 0, answer, blocks = [], locked = [], mistake } = starter;
  const mistakes = catalogueOf(game).entries.flatMap(({ id }, index) => (id === mistake ? [index] : []));
  const terms = { target, answer, blocks, locked: packPoints(locked), mistakes, par: target, isParOptimal: true };
  return { goal, start: layoutDoc(game, starter).cases[0] as Case, terms, guess: 0, isHandedIn: false };
}

/** Puzzles solved since the page loaded, kept in memory too because storage may be blocked. */
const solvedNow = signal<string[]>([]);

export class StarterSet {
  static async load(app: App): Promise<StarterSet> {
    return new StarterSet(await app.loadAll((game) => game.starters()));
  }

  constructor(readonly all: Record<GameId, Starter[]>) {}

  find(game: GameId, { goal, start, terms }: Puzzle): Starter | undefined {
    return this.all[game].find((starter) => {
      const known = starter.goal === goal && starterPuzzle(game, starter);
      return (
        known &&
        known.terms.target === terms.target &&
        known.terms.answer === terms.answer &&
        `${known.terms.mistakes}` === `${terms.mistakes}` &&
        sameCase(known.start, start)
      );
    });
  }

  /** Returns the next unsolved puzzle, wrapping around at the end of the list. */
  after(game: GameId, starter: Starter): Starter | undefined {
    const [all, index] = [this.all[game], this.all[game].indexOf(starter)];
    return [...all.slice(index + 1), ...all.slice(0, index)].find((other) => !this.isDone(other));
  }

  readonly isDone = ({ id }: Starter): boolean =>
    solvedNow.value.includes(id) || readStorage("local", `solved.${id}`) !== undefined;

  markDone({ id }: Starter): void {
    solvedNow.value = [...solvedNow.peek(), id];
    writeStorage("local", `solved.${id}`, "1");
  }
}
