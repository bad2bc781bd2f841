// Each game's catalogue of common mistakes. It never changes, so it is fetched from the core once and cached.
import { teaching } from "./teaching";
import type { Catalogue, CatalogueEntry, GameId, Mistakes } from "./types";

const catalogues: Partial<Record<GameId, Catalogue>> = {};

export function catalogueOf(game: GameId): Catalogue {
  catalogues[game] ??= teaching.catalogue(game);
  return catalogues[game];
}

export const entriesOf = (game: GameId, set: Mistakes): CatalogueEntry[] =>
  set.flatMap((mistake) => catalogueOf(game).entries[mistake] ?? []);
