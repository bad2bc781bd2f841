// The core's catalogue of mistakes.

import { lab } from "../../engine/lab";
import type { Catalogue, Described, GameId, Mistakes } from "../../engine/types";

const catalogues: Partial<Record<GameId, Catalogue>> = {};

export function catalogueOf(game: GameId): Catalogue {
  catalogues[game] ??= lab.catalogue(game);
  return catalogues[game];
}

export const entriesOf = (game: GameId, set: Mistakes): Described[] =>
  set.flatMap((mistake) => catalogueOf(game).entries[mistake] ?? []);
