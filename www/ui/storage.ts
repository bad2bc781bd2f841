// Safe access to localStorage and sessionStorage. They may be blocked or full, and even reading the global can throw.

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

/** Reads a stored JSON object. Returns an empty object if the value is missing or corrupt. */
export function readStoredJson<T extends object>(key: string, area: Area = "session"): Partial<T> {
  try {
    return JSON.parse(readStorage(area, key) ?? "") ?? {};
  } catch {
    return {};
  }
}

/** Stores a value, or removes the key if no value is given. Returns whether that worked. */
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

/**
 * Asks the browser not to evict our storage when disk space is low. Firefox prompts the user for this, so call it only
 * once there is work worth keeping.
 */
export function askToPersist(): void {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => undefined);
  hasAsked = true;
}
