// "My boards": all that was drawn, pasted or opened. Nothing leaves the list unless the user deletes it.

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
  type Name,
  nameInWords,
  newId,
  opened,
} from "./state";

const t = messages(
  { notSaved: "This browser cannot save your work: its storage is full or blocked. Download it to keep it." },
  { notSaved: "브라우저 저장 공간이 가득 찼거나 차단되어 보드를 저장할 수 없습니다. 파일로 다운로드해 두세요." },
);

/** "outdated" is a board that was changed in another tab, or on another screen, since it was opened here. */
export type Status = "saved" | "saving" | "unsaved" | "deleted" | "outdated";

export const DAYS_TO_RESTORE = 30;
const DAY = 24 * 60 * 60 * 1000;

export class Boards {
  readonly #listed = signal(new Map<string, database.ListedBoard>());
  /** The latest state of each board that is on its way into the database, or did not get there. */
  readonly #waiting = new Map<BoardIdentity, BoardState>();
  readonly #failed = signal(false);
  /** Everything is done in the order that it was asked for. */
  #queue: Promise<unknown> = Promise.resolve();

  readonly #warning: Notice = {
    text: () => t.notSaved,
    isError: true,
    stays: true,
    action: { label: () => common.download, run: () => this.#downloadWaiting() },
  };

  /** Tells the other tabs that the list has changed. */
  #channel?: BroadcastChannel;

  /** The last used first. */
  readonly all = computed(() => [...this.#listed.value.values()].sort((a, b) => b.savedAt - a.savedAt));
  readonly listed = computed(() => this.all.value.filter(({ deletedAt }) => !deletedAt));
  readonly deleted = computed(() => this.all.value.filter(({ deletedAt }) => deletedAt));
  /** The last attempt to save has failed. */
  readonly isFull: ReadonlySignal<boolean> = this.#failed;

  /** Reads the list, and keeps it up to date with other tabs. Returns a function that ends this. */
  async start(): Promise<() => void> {
    const channel = new BroadcastChannel("gridstep.boards");
    channel.onmessage = () => this.refresh();
    this.#channel = channel;
    await journal.empty((saved) => this.importSaved(saved));
    await this.refresh();
    const isExpired = ({ deletedAt = 0 }: database.ListedBoard): boolean =>
      deletedAt < Date.now() - DAYS_TO_RESTORE * DAY;
    for (const { id } of this.deleted.peek().filter(isExpired)) this.erase(id);
    return () => {
      this.#channel = undefined;
      channel.close();
    };
  }

  /** Learns of other tabs' changes. */
  async refresh(): Promise<void> {
    await this.#enqueue(async () => {
      this.#listed.value = new Map((await database.list()).map((listed) => [listed.id, listed]));
    });
  }

  /** Nothing for a deleted board. */
  find(id: string): database.ListedBoard | undefined {
    const listed = this.#listed.value.get(id);
    return listed?.deletedAt ? undefined : listed;
  }

  nameOf({ board }: BoardState): Name | undefined {
    return (this.#listed.value.get(board.id) ?? board).name;
  }

  /** The document as it is handed on, with its board's name. */
  named(state: BoardState): Doc {
    return { ...state.doc, name: nameInWords(this.nameOf(state)) };
  }

  /** Nothing for a board that came with the page and has not been changed. */
  statusOf(state: BoardState): Status | undefined {
    const [{ id, base }, fingerprint] = [state.board, fingerprintOf(state)];
    const listed = this.find(id);
    if (listed?.print === fingerprint) return "saved";
    if (!isWorthKeeping(state)) return undefined;
    if (base === fingerprint) return listed ? "outdated" : "deleted";
    return this.#failed.value ? "unsaved" : "saving";
  }

  /** The board for a link: the one that the same link has made before, if that is still as it came, or else a new one. */
  fromLink({ name, ...doc }: Doc): BoardState {
    const fingerprint = fingerprintOf({ doc });
    const origin = hashOf([fingerprint, name]);
    const same = this.listed.peek().find((listed) => listed.origin === origin && listed.print === fingerprint);
    const isTaken = this.listed.peek().some((listed) => nameInWords(listed.name) === name);
    const toOpen = { doc, origin, name: isTaken ? copyName(name) : name, isOwn: true };
    return opened(toOpen, same && { id: same.id, base: fingerprint });
  }

  /** Saves a state if it is worth keeping, after whatever could not be saved before. */
  async save(state: BoardState): Promise<void> {
    if (!isWorthKeeping(state)) return;
    this.#waiting.delete(state.board);
    this.#waiting.set(state.board, state);
    await this.#saveWaiting();
  }

  /** Leaves what is not saved yet in local storage, at once. Returns whether no edit is at risk. */
  journal(): boolean {
    return [...this.#waiting.values()].map(journal.leave).every(Boolean);
  }

  /** Stores a record from the journal or from a backup. It replaces no version but the one that it was made from. */
  async importSaved(saved: Saved): Promise<journal.ImportResult> {
    const { value, error } = await fromSaved({ ...saved, isOwn: true });
    if (error) return error instanceof EngineError ? "failed" : "damaged";
    return (await this.#enqueue(() => this.#write(value, saved).then(() => "stored" as const))) ?? "failed";
  }

  read(id: string): Promise<database.StoredBoard | undefined> {
    return this.#enqueue(() => database.read(id));
  }

  async load(id: string): Promise<BoardState | undefined> {
    const whole = await this.read(id);
    if (!whole) return undefined;
    const { value } = await fromSaved({ version: 1, ...whole, base: whole.print, isOwn: true });
    if (!value) notify({ text: journal.damagedText, isError: true });
    return value;
  }

  /** The state that a tab's record or a history entry stands for. `isExact` prefers its own version to a later one. */
  async reopen(saved: Saved, isExact: boolean): Promise<BoardState | undefined> {
    const stored = saved.id && (saved.isPartial || !isExact) ? await this.load(saved.id) : undefined;
    const state = stored ?? (await fromSaved(saved)).value;
    if (!state || !saved.isOwn) return state;
    // This version may have reached the database after the record was made.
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

  /** Names the open board, which makes even an example the user's. */
  async name(state: BoardState, name?: Name): Promise<void> {
    Object.assign(state.board, { name, isRenamed: true, pristine: state.board.pristine && "" });
    await this.save(state);
  }

  /** `name` is what the original is called, whether it has a name of its own or not. */
  duplicate(id: string, name: string): Promise<void> {
    return this.#change(async () => {
      const whole = await database.read(id);
      const copy = { id: newId(), name: copyName(name), origin: undefined, savedAt: Date.now() };
      if (whole) await database.write({ ...whole, ...copy });
    });
  }

  remove(id: string): Promise<void> {
    return this.#change(() => database.change(id, { deletedAt: Date.now() }));
  }

  restore(id: string): Promise<void> {
    return this.#change(() => database.change(id, { deletedAt: undefined }));
  }

  /** Restores the open board, even if nothing is left of it but what this tab has. */
  async restoreOpen(state: BoardState): Promise<void> {
    if (this.#listed.peek().has(state.board.id)) return this.restore(state.board.id);
    state.board.base = undefined;
    await this.name(state, state.board.name);
  }

  /** Deletes a board for good. */
  async erase(id: string): Promise<void> {
    await this.#change(() => database.erase(id));
    // There may be room now.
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
    const unread = over === undefined ? undefined : text?.slice(0, 200);
    const content = { print: fingerprint, game: doc.game, home: homeOf(doc), unread, link, text, options, over, route };
    board.sent = fingerprint;
    const listed = await database.write({ id, name, origin, savedAt, ...content }, { base, sent, isRenamed });
    // A link that was only opened is not work that could be lost.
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
