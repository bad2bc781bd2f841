// The core's catalogue of mistakes, in the page's language.

import { lab } from "../../engine/lab";
import type { Catalogue, Entry, GameId, Mistakes } from "../../engine/types";
import { say } from "../../ui/language";

const catalogues: Partial<Record<GameId, Catalogue>> = {};

export function catalogueOf(game: GameId): Catalogue {
  catalogues[game] ??= lab.catalogue(game);
  return catalogues[game];
}

export const entriesOf = (game: GameId, set: Mistakes): Entry[] =>
  set.flatMap((mistake) => catalogueOf(game).entries[mistake] ?? []);

export const titleOf = ({ title, variant }: Entry): string =>
  variant.length > 0 ? `${say(title)} (${variant.join(", ")})` : say(title);
