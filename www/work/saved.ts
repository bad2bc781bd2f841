// Saved work. Each piece has a key of its own, made in one tab, so no tab can overwrite another's.
import { keep, keysUnder, load } from "../ui/storage";

export interface Saved {
  version: 1;
  savedAt: number;
  /** The document, as the part of its link from `#` on. */
  link: string;
  /** Typed text that could not be read yet. */
  text?: string;
  /** Of the ready lesson's scene that the document is. */
  route?: string;
  /** In a tab's own record: the key of the work that it may go on with after a reload. */
  key?: string;
}

const KEPT = 40;

export function parseSaved(json: string | undefined): Saved | undefined {
  try {
    const saved = JSON.parse(json ?? "");
    const isWhole =
      typeof saved.link === "string" && typeof saved.savedAt === "number" && typeof (saved.text ?? "") === "string";
    return saved.version === 1 && isWhole ? saved : undefined;
  } catch {
    return undefined;
  }
}

export const newWorkKey = (): string => `work.${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

/** Every piece of work in this browser, newest first. `saved` is absent where the record is damaged. */
export function listWork(): { key: string; json: string; saved?: Saved }[] {
  const entries = keysUnder("work.").map((key) => ({ key, json: load("local", key) ?? "" }));
  return entries
    .map((entry) => ({ ...entry, saved: parseSaved(entry.json) }))
    .sort((a, b) => (b.saved?.savedAt ?? 0) - (a.saved?.savedAt ?? 0));
}

export function saveWork(key: string, saved: Saved): boolean {
  const isNew = load("local", key) === undefined;
  if (!keep("local", key, JSON.stringify(saved))) return false;
  if (isNew)
    for (const old of listWork()
      .filter((entry) => entry.saved)
      .slice(KEPT))
      keep("local", old.key);
  return true;
}
