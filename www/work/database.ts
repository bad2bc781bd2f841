// "My boards" in IndexedDB. A board is in three stores, so that listing them reads nothing large.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { GameId } from "../engine/types";
import type { SlotName } from "./places";
import type { Saved } from "./saved";
import { copyName, type Name } from "./state";

export interface ListedBoard {
  id: string;
  name?: Name;
  savedAt: number;
  print: string;
  game: GameId;
  home: SlotName;
  /** The start of its text, if that has never been read. */
  unread?: string;
  /** Stands for the link that it came from, until it is given another name. */
  origin?: string;
  /** A deleted board stays for a while, so that it can be restored. */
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

/** Connections are not kept, so one that the browser has dropped is never used, and none holds up another version. */
const connect = (): Promise<IDBPDatabase<Schema>> =>
  openDB<Schema>("gridstep", 1, {
    upgrade(fresh) {
      fresh.createObjectStore("boards", { keyPath: "id" }).createIndex("print", "print");
      fresh.createObjectStore("links");
      fresh.createObjectStore("texts");
    },
  });

/**
 * Does all of a job or none of it. WebKit freezes a page that it keeps for Back with its transaction open, for which
 * every other page would wait. So such a page gives the job up, and does it again if it is returned to.
 */
async function transact<Mode extends "readonly" | "readwrite", T>(mode: Mode, job: Job<Mode, T>): Promise<T> {
  const database = await connect();
  const transaction = database.transaction(STORES, mode);
  const abort = (): void => {
    try {
      transaction.abort();
    } catch {
      // It has ended by itself.
    }
  };
  let isFrozen = false;
  const giveWay = ({ persisted }: PageTransitionEvent): void => {
    isFrozen = persisted;
    if (isFrozen) abort();
  };
  addEventListener("pagehide", giveWay);
  try {
    return (await Promise.all([transaction.done, job(transaction)]))[1];
  } catch (error) {
    abort();
    if (!isFrozen) throw error;
  } finally {
    removeEventListener("pagehide", giveWay);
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
  /** The print of the stored version that this one follows. */
  base?: string;
  /** Or of the one that it may follow. */
  sent?: string;
  /** Otherwise the stored name stays, which another tab may have changed. */
  isRenamed?: boolean;
}

/**
 * Stores a version of a board, and returns the board as it is now listed, if it is. A version that was only looked at
 * never replaces a later one, nor brings a deleted board back. If both this tab and another have changed the board,
 * both versions are kept: this one becomes a copy.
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
    // The copy's id follows from where the two versions parted, so that writing one version twice makes one copy.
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

/** Changes how a board is listed, and leaves its content alone. */
export const change = (id: string, parts: Partial<ListedBoard>): Promise<unknown> =>
  transact("readwrite", async (transaction) => {
    const boards = transaction.objectStore("boards");
    const stored = await boards.get(id);
    return stored && boards.put({ ...stored, ...parts });
  });

export const erase = (id: string): Promise<unknown> =>
  transact("readwrite", (transaction) => Promise.all(STORES.map((store) => transaction.objectStore(store).delete(id))));
