// The "My boards" list: every board that the user has drawn, pasted or opened. Only the user can remove one.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { EngineError } from "../engine/guard";
import type { Doc } from "../engine/types";
import { common } from "../ui/common";
import { download } from "../ui/download";
import { messages } from "../ui/language";
import { type Notice, notify, withdraw } from "../ui/notices";
import { askToPersist } from "../ui/storage";
import * as database from "./database";
import { fingerprintOf, hashOf } from "./fingerprint";
import * as journal from "./journal";
import { downloadLink, fileNameOf, fragmentOf } from "./links";
import { homeOf } from "./places";
import { fromSaved, type Saved, toSaved } from "./saved";
import {
  type BoardIdentity,
  type BoardState,
  copyName,
  isWorthKeeping,
  localizeName,
  type Name,
  newId,
  opened,
} from "./state";

/** The list shows only the start of a text that could not be parsed, so that list entries stay small. */
const PREVIEW_LENGTH = 200;

const t = messages(
  { notSaved: "This browser cannot save your work: its storage is full or blocked. Download it to keep it." },
  { notSaved: "브라우저 저장 공간이 가득 찼거나 차단되어 보드를 저장할 수 없습니다. 파일로 다운로드해 두세요." },
);

/** "outdated" means that the board was changed in another tab, or on another screen, after it was opened here. */
export type Status = "saved" | "saving" | "unsaved" | "deleted" | "outdated";

/** A deleted board is erased after this many days, which leaves time to notice a mistake but frees the space. */
export const DAYS_TO_RESTORE = 30;
const DAY = 24 * 60 * 60 * 1000;

export class Boards {
  readonly #listed = signal(new Map<string, database.ListedBoard>());
  /** The latest state of each board that is waiting to be written to the database, or whose write failed. */
  readonly #waiting = new Map<BoardIdentity, BoardState>();
  readonly #failed = signal(false);
  /** Database operations are chained on this promise, so that they run in the order they were requested. */
  #queue: Promise<unknown> = Promise.resolve();

  readonly #warning: Notice = {
    text: () => t.notSaved,
    isError: true,
    stays: true,
    action: { label: () => common.download, run: () => this.#downloadWaiting() },
  };

  /** Tells the other tabs that the list has changed. */
  #channel?: BroadcastChannel;

  /** All boards, including deleted ones, with the most recently used first. */
  readonly all = computed(() => [...this.#listed.value.values()].sort((a, b) => b.savedAt - a.savedAt));
  readonly listed = computed(() => this.all.value.filter(({ deletedAt }) => !deletedAt));
  readonly deleted = computed(() => this.all.value.filter(({ deletedAt }) => deletedAt));
  /** Whether the last attempt to save failed. */
  readonly isFull: ReadonlySignal<boolean> = this.#failed;

  /** Loads the list and keeps it in sync with other tabs. Returns a function that stops the syncing. */
  async start(): Promise<() => void> {
    const channel = new BroadcastChannel("gridstep.boards");
    channel.onmessage = () => this.refresh();
    this.#channel = channel;
    await journal.importAll((saved) => this.importSaved(saved));
    await this.refresh();
    const isExpired = ({ deletedAt = 0 }: database.ListedBoard): boolean =>
      deletedAt < Date.now() - DAYS_TO_RESTORE * DAY;
    for (const { id } of this.deleted.peek().filter(isExpired)) this.erase(id);
    return () => {
      this.#channel = undefined;
      channel.close();
    };
  }

  /** Reloads the list from the database, to pick up changes from other tabs. */
  async refresh(): Promise<void> {
    await this.#enqueue(async () => {
      this.#listed.value = new Map((await database.list()).map((listed) => [listed.id, listed]));
    });
  }

  /** Returns undefined if the board is unknown or deleted. */
  find(id: string): database.ListedBoard | undefined {
    const listed = this.#listed.value.get(id);
    return listed?.deletedAt ? undefined : listed;
  }

  nameOf({ board }: BoardState): Name | undefined {
    return (this.#listed.value.get(board.id) ?? board).name;
  }

  /** Returns the document with the board's name filled in, for sharing or downloading. */
  named(state: BoardState): Doc {
    return { ...state.doc, name: localizeName(this.nameOf(state)) };
  }

  /** Returns undefined for a board that needs no saving, such as an unchanged example. */
  statusOf(state: BoardState): Status | undefined {
    const [{ id, base }, fingerprint] = [state.board, fingerprintOf(state)];
    const listed = this.find(id);
    if (listed?.print === fingerprint) return "saved";
    if (!isWorthKeeping(state)) return undefined;
    if (base === fingerprint) return listed ? "outdated" : "deleted";
    return this.#failed.value ? "unsaved" : "saving";
  }

  /**
   * Returns the board to open for a link. If the same link was opened before and its board is unchanged, that board is
   * reused. Otherwise a new one is created.
   */
  fromLink({ name, ...doc }: Doc): BoardState {
    const fingerprint = fingerprintOf({ doc });
    const origin = hashOf([fingerprint, name]);
    const same = this.listed.peek().find((listed) => listed.origin === origin && listed.print === fingerprint);
    const isTaken = this.listed.peek().some((listed) => localizeName(listed.name) === name);
    const toOpen = { doc, origin, name: isTaken ? copyName(name) : name, isOwn: true };
    return opened(toOpen, same && { id: same.id, base: fingerprint });
  }

  /** Saves a state if it is worth keeping. Earlier saves that failed are retried first. */
  async save(state: BoardState): Promise<void> {
    if (!isWorthKeeping(state)) return;
    this.#waiting.delete(state.board);
    this.#waiting.set(state.board, state);
    await this.#saveWaiting();
  }

  /** Writes all pending saves to local storage synchronously. Returns false if an edit could be lost. */
  journal(): boolean {
    return [...this.#waiting.values()].map(journal.write).every(Boolean);
  }

  /** Stores a record from the journal or from a backup. It can only overwrite the version that it was based on. */
  async importSaved(saved: Saved): Promise<journal.ImportResult> {
    const { value, error } = await fromSaved({ ...saved, isOwn: true });
    if (error) return error instanceof EngineError ? "failed" : "damaged";
    return (await this.#enqueue(() => this.#write(value, saved).then(() => "stored" as const))) ?? "failed";
  }

  read(id: string): Promise<database.StoredBoard | undefined> {
    return this.#enqueue(() => database.read(id));
  }

  async load(id: string): Promise<BoardState | undefined> {
    const record = await this.read(id);
    if (!record) return undefined;
    const { value } = await fromSaved({ version: 1, ...record, base: record.print, isOwn: true });
    if (!value) notify({ text: journal.damagedText, isError: true });
    return value;
  }

  /**
   * Rebuilds a state from a record in session storage or in a history entry. With `isExact`, the record's own version
   * is preferred to a later one in the database.
   */
  async reopen(saved: Saved, isExact: boolean): Promise<BoardState | undefined> {
    const stored = saved.id && (saved.isPartial || !isExact) ? await this.load(saved.id) : undefined;
    const state = stored ?? (await fromSaved(saved)).value;
    if (!state || !saved.isOwn) return state;
    // This version may have been written to the database after the record was made.
    if (this.#listed.peek().get(state.board.id)?.print === fingerprintOf(state))
      state.board.base = fingerprintOf(state);
    return state;
  }

  linkOf(id: string): Promise<string | undefined> {
    return this.#enqueue(() => database.linkOf(id));
  }

  rename(id: string, name?: Name): Promise<void> {
    return this.#change(() => database.change(id, { name, origin: undefined }));
  }

  /** Names the open board. Naming an example makes it the user's own, so it is saved. */
  async name(state: BoardState, name?: Name): Promise<void> {
    Object.assign(state.board, { name, isRenamed: true, pristine: state.board.pristine && "" });
    await this.save(state);
  }

  /** `name` is the name displayed for the original, which may be a generated one. */
  duplicate(id: string, name: string): Promise<void> {
    return this.#change(async () => {
      const record = await database.read(id);
      const copy = { id: newId(), name: copyName(name), origin: undefined, savedAt: Date.now() };
      if (record) await database.write({ ...record, ...copy });
    });
  }

  remove(id: string): Promise<void> {
    return this.#change(() => database.change(id, { deletedAt: Date.now() }));
  }

  restore(id: string): Promise<void> {
    return this.#change(() => database.change(id, { deletedAt: undefined }));
  }

  /** Undeletes the open board. If it was permanently deleted, it is saved again from this tab's copy. */
  async restoreOpen(state: BoardState): Promise<void> {
    if (this.#listed.peek().has(state.board.id)) return this.restore(state.board.id);
    state.board.base = undefined;
    await this.name(state, state.board.name);
  }

  /** Deletes a board permanently. */
  async erase(id: string): Promise<void> {
    await this.#change(() => database.erase(id));
    // Erasing frees space, so retry the saves that failed.
    if (this.#failed.peek()) await this.#saveWaiting();
  }

  async #change(job: () => Promise<unknown>): Promise<void> {
    await this.#enqueue(() => job().catch(() => notify({ text: () => t.notSaved, isError: true })));
    this.#channel?.postMessage("changed");
    await this.refresh();
  }

  /** Resolves to undefined if the job fails. */
  #enqueue<T>(job: () => Promise<T>): Promise<T | undefined> {
    const done = this.#queue.then(job).catch(() => undefined);
    this.#queue = done;
    return done;
  }

  #saveWaiting(): Promise<unknown> {
    return this.#enqueue(async () => {
      let hasFailed = false;
      for (const [board, state] of [...this.#waiting]) {
        const link = await fragmentOf(state.doc);
        const isSaved =
          link &&
          (await this.#write(state, toSaved(state, link)).then(
            () => true,
            () => false,
          ));
        hasFailed ||= !isSaved;
        if (!isSaved || this.#waiting.get(board) !== state) continue;
        this.#waiting.delete(board);
        journal.forget(board);
      }
      if (!hasFailed) withdraw(this.#warning);
      else if (!this.#failed.peek()) notify(this.#warning);
      this.#failed.value = hasFailed;
    });
  }

  async #write(state: BoardState, { savedAt, link, text, options, over, route }: Saved): Promise<void> {
    const [{ doc, board }, fingerprint] = [state, fingerprintOf(state)];
    const { id, name, origin, base, sent, isRenamed } = board;
    const unread = over === undefined ? undefined : text?.slice(0, PREVIEW_LENGTH);
    const content = { print: fingerprint, game: doc.game, home: homeOf(doc), unread, link, text, options, over, route };
    board.sent = fingerprint;
    const listed = await database.write({ id, name, origin, savedAt, ...content }, { base, sent, isRenamed });
    // Merely opening a link creates no work that could be lost, so it does not ask for persistent storage.
    if (isRenamed || (base === undefined ? !origin : base !== fingerprint)) askToPersist();
    this.#channel?.postMessage("changed");
    const all = new Map(this.#listed.peek());
    if (listed) all.set(listed.id, listed);
    else all.delete(id);
    Object.assign(board, { id: listed?.id ?? id, base: fingerprint });
    if (board.name === name) board.isRenamed = undefined;
    this.#listed.value = all;
  }

  #downloadWaiting(): void {
    for (const state of this.#waiting.values()) {
      const [doc, { draft }] = [this.named(state), state];
      if (draft && homeOf(doc) === "simulator") download(`${fileNameOf(doc)}.txt`, draft.source.text);
      else downloadLink(doc);
    }
  }
}
