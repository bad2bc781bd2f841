// One place's document, kept safe: in "my boards", and in this tab's own storage for a reload.

import { effect, untracked } from "@preact/signals";
import { core } from "../engine/core";
import { attempt } from "../engine/jobs";
import type { Doc, GameId } from "../engine/types";
import { LIGHT_TEXT } from "../engine/weight";
import { keep, load } from "../ui/storage";
import { unspoilt } from "./activity";
import type { Boards } from "./boards";
import { isBulky } from "./bulk";
import { fragmentOf } from "./links";
import type { BenchName } from "./places";
import { printOf } from "./print";
import { Quiz } from "./quiz";
import { Reader } from "./reader";
import { parseSaved, type Saved, toSaved } from "./saved";
import type { State } from "./state";
import { Store } from "./store";

/** Browsers refuse or drop more frequent changes of address. */
const SAVE_INTERVAL = 500;
/** Session storage and history entries have little room. */
const LONGEST_LINK = 500_000;

export class Bench {
  readonly store: Store;
  readonly reader: Reader;
  readonly quiz: Quiz;
  /** What each game last had open. */
  readonly #left: Partial<Record<GameId, State>> = {};
  #isFollowed = false;
  /** Of a large board, as it was when last saved. */
  #largeLink?: { opening: string; link: string };

  constructor(
    private readonly name: BenchName,
    private readonly boards: Boards,
    blank: Doc,
    onOtherGame?: (text: string) => void,
  ) {
    this.store = new Store(blank);
    this.quiz = new Quiz(this.store);
    this.reader = new Reader(this.store, onOtherGame);
  }

  /** Saves every change from now on, and calls `onSaved` after each. Returns a function that ends this. */
  follow(onSaved: () => void): () => void {
    const { store, boards } = this;
    this.#isFollowed = true;
    let timer: number | undefined;
    let before: State | undefined;
    const save = async (): Promise<void> => {
      timer = undefined;
      const state = this.quiz.asAsked();
      if (state.board.base !== printOf(state) && !isUnread(state)) await boards.keep(state);
      if (isBulky(state.doc)) this.#largeLink = { opening: state.board.key, link: (await fragmentOf(state.doc)) ?? "" };
      this.#keepForReload();
      onSaved();
    };
    const note = (state: State): void => {
      if (before && before.board !== state.board) boards.keep(before);
      // A new board is saved at once, since a large one cannot be left in local storage.
      if (!isUnread(state) && (before?.board !== state.board || isUnread(before)) && !state.board.base)
        boards.keep(state);
      if (!isUnread(state)) this.#left[state.doc.game] = state;
      before = state;
      timer ??= window.setTimeout(save, SAVE_INTERVAL);
    };
    const stop = effect(() => {
      for (const part of [store.state, store.step]) part.value;
      if (store.isOpen.value) untracked(() => note(this.quiz.asAsked()));
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }

  /** Saves at once, with the step, since the board is going out of sight. */
  leave(): void {
    if (!this.#isFollowed || !this.store.isOpen.peek()) return;
    this.boards.keep(this.quiz.asAsked());
    this.#keepForReload();
  }

  /** Opens what this tab had here before a reload, unless something is open. Returns whether something is now. */
  async resume(): Promise<boolean> {
    const saved = !this.store.isOpen.peek() && parseSaved(load("session", `tab.${this.name}`));
    const state = saved && (await this.boards.reopen(saved, true));
    if (state && !this.store.isOpen.peek()) this.store.open(state);
    return this.store.isOpen.peek();
  }

  /** What a game last had open here, unless it has been deleted or become another game's. */
  leftIn(game: GameId): State | undefined {
    const state = this.#left[game];
    const listed = state && this.boards.find(state.board.id);
    const isGone = state?.board === this.store.state.peek().board || (state?.board.base && !listed);
    return isGone ? undefined : state;
  }

  /** The open state, small enough for a history entry. */
  brief(): Saved {
    const state = this.quiz.asAsked();
    const isLarge = isBulky(state.doc);
    const large = this.#largeLink?.opening === state.board.key ? this.#largeLink.link : "";
    const link = isLarge ? large : (attempt(() => core.encode(state.doc)).value ?? "");
    const saved = toSaved(state, link.length <= LONGEST_LINK ? link : "");
    const isLong = (saved.text?.length ?? 0) > LIGHT_TEXT;
    return { ...saved, text: isLong ? undefined : saved.text, isPartial: isLarge || isLong || !saved.link };
  }

  /** For the address, which people copy to share. Nothing for a large board. */
  publicLink(): string | undefined {
    const doc = this.boards.named(this.quiz.asAsked());
    return isBulky(doc) ? undefined : attempt(() => core.encode(unspoilt(doc))).value;
  }

  #keepForReload(): void {
    const key = `tab.${this.name}`;
    if (!keep("session", key, JSON.stringify(this.brief()))) keep("session", key);
  }
}

const isUnread = ({ draft }: State): boolean => draft !== undefined && draft.outcome === undefined;
