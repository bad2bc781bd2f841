// Reads and writes the address bar and the browser history. Each history entry holds the place and the board, so Back
// and Forward restore both.

import type { GameId } from "../engine/types";
import { readStorage, writeStorage } from "../ui/storage";
import { isSlot, type Place, placeAt, ROUTES } from "./places";
import { asSaved, type Saved } from "./saved";

/** A longer link is left out of the address bar, where it would be unwieldy. The history entry still has the board. */
const MAX_ADDRESS_LENGTH = 8_000;

export interface Entry {
  place: Place;
  game?: GameId;
  saved?: Saved;
}

/**
 * Returns the history entry that we wrote, or the link if the user arrived by one, or undefined if there is neither.
 */
export function currentEntry(isReload: boolean): Entry | string | undefined {
  // Chromium drops the state of an entry that changes during a reload, so the place is also kept in session storage.
  const { place, game, saved, link } = history.state ?? { place: isReload && readStorage("session", "place") };
  if (isSlot(place) || place in ROUTES) return { place, game, saved: asSaved(saved) };
  const routed = placeAt(location.hash);
  // History entries written with storage format 1 hold a `link` instead of a place.
  return routed ? { place: routed } : (link ?? (location.hash.slice(1) ? location.hash : undefined));
}

export function writeEntry(entry: Entry, isNew: boolean, link = ""): void {
  const route = entry.saved?.route;
  const fragment = ROUTES[entry.place] ?? (route ? `#${route}` : link.length <= MAX_ADDRESS_LENGTH && link);
  writeStorage("session", "place", entry.place);
  try {
    history[isNew ? "pushState" : "replaceState"](entry, "", fragment || location.pathname + location.search);
  } catch {
    // Sandboxed frames have no history, and Safari limits how often it may change. The work is still in storage.
  }
}
