// Browser storage, which may be blocked or full: even naming it can throw.

/** "local" outlives the tab and is shared between tabs; "session" belongs to this tab and survives a reload. */
type Area = "local" | "session";
const PREFIX = "gridstep.";

function inArea<T>(area: Area, use: (storage: Storage) => T): T | undefined {
  try {
    return use(area === "local" ? localStorage : sessionStorage);
  } catch {
    return undefined;
  }
}

export const readStorage = (area: Area, key: string): string | undefined =>
  inArea(area, (storage) => storage.getItem(PREFIX + key)) ?? undefined;

/** What was kept as JSON. Nothing if that is missing or damaged. */
export function readStoredJson<T extends object>(key: string, area: Area = "session"): Partial<T> {
  try {
    return JSON.parse(readStorage(area, key) ?? "") ?? {};
  } catch {
    return {};
  }
}

/** Stores a value, or without one removes the key. Returns whether that worked. */
export function writeStorage(area: Area, key: string, value?: string): boolean {
  const worked = inArea(area, (storage) => {
    if (value === undefined) storage.removeItem(PREFIX + key);
    else storage.setItem(PREFIX + key, value);
    return true;
  });
  return worked ?? false;
}

export function keysUnder(start: string): string[] {
  const keys = inArea("local", Object.keys) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
}

let hasAsked = false;

/** Asks the browser not to clear our storage when it is short of room. Firefox asks the user, so this waits for work to keep. */
export function askToPersist(): void {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => undefined);
  hasAsked = true;
}
