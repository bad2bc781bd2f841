// The address bar and the history's entries. An entry holds its place and its board, so Back and Forward restore both.

import type { GameId } from "../engine/types";
import { readStorage, writeStorage } from "../ui/storage";
import { isSlot, type Place, placeAt, ROUTES } from "./places";
import { asSaved, type Saved } from "./saved";

/** A longer link is kept in the history entry alone. */
const MAX_ADDRESS_LENGTH = 8_000;

export interface Entry {
  place: Place;
  game?: GameId;
  saved?: Saved;
}

/** Where the browser is: at an entry, at a link that came from outside, or at neither. */
export function currentEntry(isReload: boolean): Entry | string | undefined {
  // Chromium drops the state of an entry that changes while it is being reloaded.
  const { place, game, saved, link } = history.state ?? { place: isReload && readStorage("session", "place") };
  if (isSlot(place) || place in ROUTES) return { place, game, saved: asSaved(saved) };
  const routed = placeAt(location.hash);
  // The entries of format 1 hold a link.
  return routed ? { place: routed } : (link ?? (location.hash.slice(1) ? location.hash : undefined));
}

export function writeEntry(entry: Entry, isNew: boolean, link = ""): void {
  const route = entry.saved?.route;
  const fragment = ROUTES[entry.place] ?? (route ? `#${route}` : link.length <= MAX_ADDRESS_LENGTH && link);
  writeStorage("session", "place", entry.place);
  try {
    history[isNew ? "pushState" : "replaceState"](entry, "", fragment || location.pathname + location.search);
  } catch {
    // Sandboxed frames have no history, and Safari limits how often it changes. Storage still has the work.
  }
}
