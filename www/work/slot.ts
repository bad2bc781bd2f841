// One place's document, kept safe: in "my boards", and in this tab's own storage for a reload.

import { effect, untracked } from "@preact/signals";
import { core } from "../engine/core";
import { attempt } from "../engine/jobs";
import type { Doc, GameId } from "../engine/types";
import { MAX_LIGHT_TEXT } from "../engine/workload";
import { readStorage, writeStorage } from "../ui/storage";
import { withoutSpoilers } from "./activity";
import type { Boards } from "./boards";
import { isLargeDocument } from "./document-size";
import { fingerprintOf } from "./fingerprint";
import { fragmentOf } from "./links";
import type { SlotName } from "./places";
import { Quiz } from "./quiz";
import { InputReader } from "./reader";
import { parseSaved, type Saved, toSaved } from "./saved";
import type { BoardState } from "./state";
import { DocumentStore } from "./store";

/** Browsers refuse or drop more frequent changes of address. */
const SAVE_INTERVAL = 500;
/** Session storage and history entries have little room. */
const MAX_LINK_LENGTH = 500_000;

export class DocumentSlot {
  readonly store: DocumentStore;
  readonly reader: InputReader;
  readonly quiz: Quiz;
  /** What each game last had open. */
  readonly #left: Partial<Record<GameId, BoardState>> = {};
  #isSaving = false;
  /** Of a large board, as it was when last saved. */
  #largeLink?: { openKey: string; link: string };

  constructor(
    private readonly name: SlotName,
    private readonly boards: Boards,
    blank: Doc,
    onOtherGame?: (text: string) => void,
  ) {
    this.store = new DocumentStore(blank);
    this.quiz = new Quiz(this.store);
    this.reader = new InputReader(this.store, onOtherGame);
  }

  /** Saves every change from now on, and calls `onSaved` after each. Returns a function that ends this. */
  saveChanges(onSaved: () => void): () => void {
    const { store, boards } = this;
    this.#isSaving = true;
    let timer: number | undefined;
    let before: BoardState | undefined;
    const save = async (): Promise<void> => {
      timer = undefined;
      const state = this.quiz.asAsked();
      if (state.board.base !== fingerprintOf(state) && !isUnread(state)) await boards.save(state);
      if (isLargeDocument(state.doc))
        this.#largeLink = { openKey: state.board.key, link: (await fragmentOf(state.doc)) ?? "" };
      this.#keepForReload();
      onSaved();
    };
    const note = (state: BoardState): void => {
      if (before && before.board !== state.board) boards.save(before);
      // A new board is saved at once, since a large one cannot be left in local storage.
      if (!isUnread(state) && (before?.board !== state.board || isUnread(before)) && !state.board.base)
        boards.save(state);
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
    if (!this.#isSaving || !this.store.isOpen.peek()) return;
    this.boards.save(this.quiz.asAsked());
    this.#keepForReload();
  }

  /** Opens what this tab had here before a reload, unless something is open. Returns whether something is now. */
  async resume(): Promise<boolean> {
    const saved = !this.store.isOpen.peek() && parseSaved(readStorage("session", `tab.${this.name}`));
    const state = saved && (await this.boards.reopen(saved, true));
    if (state && !this.store.isOpen.peek()) this.store.open(state);
    return this.store.isOpen.peek();
  }

  /** What a game last had open here, unless it has been deleted or become another game's. */
  leftIn(game: GameId): BoardState | undefined {
    const state = this.#left[game];
    const listed = state && this.boards.find(state.board.id);
    const isGone = state?.board === this.store.state.peek().board || (state?.board.base && !listed);
    return isGone ? undefined : state;
  }

  /** The open state, small enough for a history entry. */
  forHistory(): Saved {
    const state = this.quiz.asAsked();
    const isLarge = isLargeDocument(state.doc);
    const large = this.#largeLink?.openKey === state.board.key ? this.#largeLink.link : "";
    const link = isLarge ? large : (attempt(() => core.encode(state.doc)).value ?? "");
    const saved = toSaved(state, link.length <= MAX_LINK_LENGTH ? link : "");
    const isLong = (saved.text?.length ?? 0) > MAX_LIGHT_TEXT;
    return { ...saved, text: isLong ? undefined : saved.text, isPartial: isLarge || isLong || !saved.link };
  }

  /** For the address, which people copy to share. Nothing for a large board. */
  publicLink(): string | undefined {
    const doc = this.boards.named(this.quiz.asAsked());
    return isLargeDocument(doc) ? undefined : attempt(() => core.encode(withoutSpoilers(doc))).value;
  }

  #keepForReload(): void {
    const key = `tab.${this.name}`;
    if (!writeStorage("session", key, JSON.stringify(this.forHistory()))) writeStorage("session", key);
  }
}

const isUnread = ({ draft }: BoardState): boolean => draft !== undefined && draft.outcome === undefined;
