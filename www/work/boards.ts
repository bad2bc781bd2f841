// "My boards": all that was drawn, pasted or opened. Nothing leaves the list unless the user deletes it.
//
// A closing page cannot wait for the database. What is not in it yet is left in local storage, under `work.`,
// and the next page takes it in from there. Boards of storage format 1 come in the same way.

import { computed, signal } from "@preact/signals";
import { core } from "../engine/core";
import { EngineFault } from "../engine/guard";
import { attempt } from "../engine/jobs";
import { LIGHT_TEXT } from "../engine/weight";
import { common } from "../ui/common";
import { download } from "../ui/download";
import { messages } from "../ui/language";
import { type Notice, notify, withdraw } from "../ui/notices";
import { keep, keysUnder, load } from "../ui/storage";
import { isBulky } from "./bulk";
import * as database from "./database";
import { downloadLink, fragmentOf } from "./links";
import { homeOf } from "./places";
import { printOf } from "./print";
import { fromSaved, parseSaved, type Saved, toSaved } from "./saved";
import { type Board, isWorthKeeping, type Name, type State } from "./state";

const t = messages(
  {
    notSaved: "This browser cannot save your work: its storage is full or blocked. Download it to keep it.",
    damaged: "Some saved work is damaged and could not be opened.",
  },
  {
    notSaved: "브라우저 저장 공간이 가득 찼거나 차단되어 보드를 저장할 수 없습니다. 파일로 다운로드해 두세요.",
    damaged: "저장된 보드 중 일부가 손상되어 열 수 없습니다.",
  },
);

export type Status = "saved" | "saving" | "unsaved";

const JOURNAL = "work.";

export class Boards {
  readonly #listed = signal(new Map<string, database.Listed>());
  /** The latest state of each board that is on its way into the database, or did not get there. */
  readonly #waiting = new Map<Board, State>();
  readonly #failed = signal(false);
  /** Everything is done in the order that it was asked for. */
  #queue: Promise<unknown> = Promise.resolve();

  readonly #warning: Notice = {
    text: () => t.notSaved,
    isError: true,
    stays: true,
    action: { label: () => common.download, run: () => this.#downloadWaiting() },
  };

  /** The last used first. */
  readonly listed = computed(() => [...this.#listed.value.values()].sort((a, b) => b.savedAt - a.savedAt));

  /** Takes in what was left in local storage. What is damaged stays there until it has been downloaded. */
  async start(): Promise<void> {
    const damaged: string[] = [];
    for (const key of keysUnder(JOURNAL)) {
      const json = load("local", key);
      const saved = parseSaved(json);
      const { value, error } = saved
        ? await fromSaved({ id: key, ...saved, isOwn: true })
        : { value: undefined, error: json };
      if (saved && value) await this.#enqueue(() => this.#write(value, saved).then(() => keep("local", key)));
      else if (error !== undefined && !(error instanceof EngineFault)) damaged.push(key);
    }
    await this.refresh();
    const rescue = (): void => {
      if (!download("gridstep-damaged.txt", damaged.map((key) => load("local", key)).join("\n"))) return;
      for (const key of damaged) keep("local", key);
    };
    const action = { label: () => common.download, run: rescue };
    if (damaged.length > 0) notify({ text: () => t.damaged, isError: true, stays: true, action });
  }

  /** Learns of other tabs' changes. */
  async refresh(): Promise<void> {
    await this.#enqueue(async () => {
      this.#listed.value = new Map((await database.list()).map((listed) => [listed.id, listed]));
    });
  }

  find(id: string): database.Listed | undefined {
    return this.#listed.value.get(id);
  }

  nameOf({ board }: State): Name | undefined {
    return (this.find(board.id) ?? board).name;
  }

  /** Nothing for a board that came with the page and has not been changed. */
  statusOf(state: State): Status | undefined {
    const [{ id, base }, print] = [state.board, printOf(state)];
    if (this.find(id)?.print === print) return "saved";
    if (!isWorthKeeping(state)) return undefined;
    return this.#failed.value || base === print ? "unsaved" : "saving";
  }

  /** Saves a state if it is worth keeping, after whatever could not be saved before. */
  async keep(state: State): Promise<void> {
    if (!isWorthKeeping(state)) return;
    this.#waiting.delete(state.board);
    this.#waiting.set(state.board, state);
    await this.#saveWaiting();
  }

  /** Leaves what is not saved yet in local storage, at once. Returns whether no edit is at risk. */
  journal(): boolean {
    const isSafe = (state: State): boolean => {
      const isStored = state.board.base === printOf(state);
      // Its step is not worth the time that a large board takes.
      if (isStored && (isBulky(state.doc) || (state.draft?.source.text.length ?? 0) > LIGHT_TEXT)) return true;
      const link = attempt(() => core.encode(state.doc)).value;
      const isLeft = link && keep("local", JOURNAL + state.board.key, JSON.stringify(toSaved(state, link)));
      return isLeft || isStored;
    };
    return [...this.#waiting.values()].map(isSafe).every(Boolean);
  }

  async load(id: string): Promise<State | undefined> {
    const whole = await this.#enqueue(() => database.read(id));
    if (!whole) return undefined;
    const { value } = await fromSaved({ version: 1, ...whole, base: whole.print, isOwn: true });
    if (!value) notify({ text: () => t.damaged, isError: true });
    return value;
  }

  /** The state that a tab's record or a history entry stands for. `isExact` prefers its own version to a later one. */
  async restore(saved: Saved, isExact: boolean): Promise<State | undefined> {
    const stored = saved.id && (saved.isPartial || !isExact) ? await this.load(saved.id) : undefined;
    const state = stored ?? (await fromSaved(saved)).value;
    if (!state || !saved.isOwn) return state;
    // This version may have reached the database after the record was made, and then under another id.
    const same = [this.find(state.board.id), ...this.listed.peek()].find((listed) => listed?.print === printOf(state));
    if (same) Object.assign(state.board, { id: same.id, base: same.print });
    return state;
  }

  linkOf(id: string): Promise<string | undefined> {
    return this.#enqueue(() => database.linkOf(id));
  }

  async rename(id: string, name?: Name): Promise<void> {
    await this.#enqueue(() => database.rename(id, name));
    await this.refresh();
  }

  /** Names the open board, which makes even an example the user's. */
  async name(state: State, name?: Name): Promise<void> {
    Object.assign(state.board, { name, isRenamed: true, pristine: state.board.pristine && "" });
    await this.keep(state);
  }

  /** Returns a function that brings the board back. */
  async remove(id: string): Promise<() => Promise<void>> {
    const whole = await this.#enqueue(() => database.read(id));
    await this.#enqueue(() => database.remove(id));
    await this.refresh();
    // There may be room now.
    if (this.#failed.peek()) await this.#saveWaiting();
    return async () => {
      if (whole) await this.#enqueue(() => database.write(whole));
      await this.refresh();
    };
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
        keep("local", JOURNAL + board.key);
      }
      if (!hasFailed) withdraw(this.#warning);
      else if (!this.#failed.peek()) notify(this.#warning);
      this.#failed.value = hasFailed;
    });
  }

  async #write(state: State, { savedAt, link, text, options, over, route }: Saved): Promise<void> {
    const [{ doc, board }, print] = [state, printOf(state)];
    const [{ id, name, base, sent, isRenamed }, unread] = [board, over === undefined ? undefined : text?.slice(0, 200)];
    board.sent = print;
    const listed = await database.write(
      { id, name, savedAt, print, game: doc.game, home: homeOf(doc), unread, link, text, options, over, route },
      { base, sent, isRenamed, mayBeKnown: board.pristine === undefined && base === undefined },
    );
    const all = new Map(this.#listed.peek());
    if (listed) all.set(listed.id, listed);
    else all.delete(id);
    Object.assign(board, { id: listed?.id ?? id, base: print });
    if (board.name === name) board.isRenamed = undefined;
    this.#listed.value = all;
  }

  #downloadWaiting(): void {
    for (const { doc, draft } of this.#waiting.values()) {
      if (draft && homeOf(doc) === "simulator") download(`${doc.game}.txt`, draft.source.text);
      else downloadLink(doc);
    }
  }
}
