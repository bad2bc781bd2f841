// Stores "My boards" in IndexedDB. Each board is split across three object stores, so that listing boards reads nothing
// large. The store, index and field names are in users' databases and cannot change.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { GameId } from "../engine/types";
import type { SlotName } from "./places";
import type { Saved } from "./saved";
import { copyName, type Name } from "./state";

export interface ListedBoard {
  id: string;
  name?: Name;
  savedAt: number;
  /** The fingerprint of the board's content. `print` is the stored name and cannot change. */
  print: string;
  game: GameId;
  /** The place where the board opens. */
  home: SlotName;
  /** The start of the board's input text, if that text has never been parsed successfully. */
  unread?: string;
  /** A hash that identifies the link the board came from. Renaming the board clears it. */
  origin?: string;
  /** When the board was deleted. It is kept for a while so that it can be restored. */
  deletedAt?: number;
}

export interface StoredBoard extends ListedBoard, Pick<Saved, "link" | "text" | "options" | "over" | "route"> {}

interface Schema extends DBSchema {
  boards: { key: string; value: ListedBoard; indexes: { print: string } };
  links: { key: string; value: Pick<StoredBoard, "link" | "route"> };
  texts: { key: string; value: Pick<StoredBoard, "text" | "options" | "over"> };
}

const STORES = ["boards", "links", "texts"] as const;

type Job<Mode extends IDBTransactionMode, T> = (
  transaction: IDBPTransaction<Schema, typeof STORES, Mode>,
) => Promise<T>;

/**
 * Every transaction opens its own connection. That way we never use one that the browser has closed, and never block a
 * database upgrade by another version of the page.
 */
const connect = (): Promise<IDBPDatabase<Schema>> =>
  openDB<Schema>("gridstep", 1, {
    upgrade(fresh) {
      fresh.createObjectStore("boards", { keyPath: "id" }).createIndex("print", "print");
      fresh.createObjectStore("links");
      fresh.createObjectStore("texts");
    },
  });

/**
 * Runs a job in one transaction. WebKit freezes a page in the back/forward cache with its transaction still open, which
 * blocks every other tab. So the job is aborted when the page is frozen, and retried if the user comes back.
 */
async function transact<Mode extends "readonly" | "readwrite", T>(mode: Mode, job: Job<Mode, T>): Promise<T> {
  const database = await connect();
  const transaction = database.transaction(STORES, mode);
  const abort = (): void => {
    try {
      transaction.abort();
    } catch {
      // The transaction has already finished.
    }
  };
  let isFrozen = false;
  const abortIfFrozen = ({ persisted }: PageTransitionEvent): void => {
    isFrozen = persisted;
    if (isFrozen) abort();
  };
  addEventListener("pagehide", abortIfFrozen);
  try {
    return (await Promise.all([transaction.done, job(transaction)]))[1];
  } catch (error) {
    abort();
    if (!isFrozen) throw error;
  } finally {
    removeEventListener("pagehide", abortIfFrozen);
    database.close();
  }
  return transact(mode, job);
}

export const list = (): Promise<ListedBoard[]> =>
  transact("readonly", (transaction) => transaction.objectStore("boards").getAll());

export const linkOf = (id: string): Promise<string | undefined> =>
  transact("readonly", async (transaction) => (await transaction.objectStore("links").get(id))?.link);

export const read = (id: string): Promise<StoredBoard | undefined> =>
  transact("readonly", async (transaction) => {
    const [listed, link, text] = await Promise.all(STORES.map((store) => transaction.objectStore(store).get(id)));
    return listed && ({ ...listed, ...link, ...text } as StoredBoard);
  });

interface WriteOptions {
  /** The fingerprint of the stored version that this write replaces, so we notice when another tab saved first. */
  base?: string;
  /** The fingerprint of our previous write, which may or may not have completed. It is also safe to replace. */
  sent?: string;
  /** Whether to overwrite the stored name. Otherwise that name is kept, because another tab may have changed it. */
  isRenamed?: boolean;
}

/**
 * Stores a version of a board and returns its list entry, or undefined if the board has been erased. An unedited
 * version never overwrites a newer one and never restores a deleted board. If this tab and another have both edited the
 * board, both versions are kept, and this one becomes a copy.
 */
export const write = (
  { link, route, text, options, over, ...given }: StoredBoard,
  { base, sent, isRenamed }: WriteOptions = {},
): Promise<ListedBoard | undefined> =>
  transact("readwrite", async (transaction) => {
    const boards = transaction.objectStore("boards");
    const isChangedElsewhere = (board?: ListedBoard): boolean =>
      board !== undefined && ![base, sent, given.print].includes(board.print);
    let [id, stored] = [given.id, await boards.get(given.id)];
    let { name, origin } = isRenamed ? { name: given.name, origin: undefined } : (stored ?? given);
    if (base === given.print && (!stored || stored.deletedAt || isChangedElsewhere(stored))) {
      const untouched = stored && { ...stored, name, origin };
      if (untouched && isRenamed) await boards.put(untouched);
      return untouched;
    }
    // The copy's id is derived from the version where the edits diverged, so repeating a write creates only one copy.
    while (isChangedElsewhere(stored)) {
      id = `${id}~${base ?? given.print}`;
      stored = await boards.get(id);
      [name, origin] = [isRenamed ? name : (stored?.name ?? copyName(name)), undefined];
    }
    const listed = { ...given, id, name, origin, savedAt: Math.max(given.savedAt, stored?.savedAt ?? 0) };
    if (stored?.print !== given.print) await transaction.objectStore("texts").put({ text, options, over }, id);
    await transaction.objectStore("links").put({ link, route }, id);
    await boards.put(listed);
    return listed;
  });

/** Updates a board's list entry without touching its content. */
export const change = (id: string, parts: Partial<ListedBoard>): Promise<unknown> =>
  transact("readwrite", async (transaction) => {
    const boards = transaction.objectStore("boards");
    const stored = await boards.get(id);
    return stored && boards.put({ ...stored, ...parts });
  });

export const erase = (id: string): Promise<unknown> =>
  transact("readwrite", (transaction) => Promise.all(STORES.map((store) => transaction.objectStore(store).delete(id))));
