// Holds one place's open document and saves it automatically: to "My boards", and to session storage for a reload.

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

/** Milliseconds between automatic saves. Each save updates the address, and browsers reject more frequent updates. */
const SAVE_INTERVAL = 500;
/** A longer link is left out of session storage and history entries, which have limited space. */
const MAX_LINK_LENGTH = 500_000;

export class DocumentSlot {
  readonly store: DocumentStore;
  readonly reader: InputReader;
  readonly quiz: Quiz;
  /** The board that was last open here for each game. */
  readonly #lastBoards: Partial<Record<GameId, BoardState>> = {};
  #isSaving = false;
  /** The link of a large board as of its last save, cached because encoding it needs the worker. */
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

  /** Starts saving every change, calling `onSaved` after each save. Returns a function that stops it. */
  saveChanges(onSaved: () => void): () => void {
    const { store, boards } = this;
    this.#isSaving = true;
    let timer: number | undefined;
    let before: BoardState | undefined;
    const save = async (): Promise<void> => {
      timer = undefined;
      const state = this.quiz.stateToSave();
      if (state.board.base !== fingerprintOf(state) && !isAwaitingParse(state)) await boards.save(state);
      if (isLargeDocument(state.doc))
        this.#largeLink = { openKey: state.board.key, link: (await fragmentOf(state.doc)) ?? "" };
      this.#keepForReload();
      onSaved();
    };
    const onChange = (state: BoardState): void => {
      if (before && before.board !== state.board) boards.save(before);
      // Save a new board immediately, because a large one would not fit in local storage if the page closed.
      if (!isAwaitingParse(state) && (before?.board !== state.board || isAwaitingParse(before)) && !state.board.base)
        boards.save(state);
      if (!isAwaitingParse(state)) this.#lastBoards[state.doc.game] = state;
      before = state;
      timer ??= window.setTimeout(save, SAVE_INTERVAL);
    };
    const stop = effect(() => {
      for (const part of [store.state, store.step]) part.value;
      if (store.isOpen.value) untracked(() => onChange(this.quiz.stateToSave()));
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }

  /** Saves immediately, including the current step. Call it when the board is about to go out of view. */
  leave(): void {
    if (!this.#isSaving || !this.store.isOpen.peek()) return;
    this.boards.save(this.quiz.stateToSave());
    this.#keepForReload();
  }

  /** Reopens the board that was here before a reload, unless one is already open. Returns whether a board is open. */
  async resume(): Promise<boolean> {
    const saved = !this.store.isOpen.peek() && parseSaved(readStorage("session", `tab.${this.name}`));
    const state = saved && (await this.boards.reopen(saved, true));
    if (state && !this.store.isOpen.peek()) this.store.open(state);
    return this.store.isOpen.peek();
  }

  /** Returns the board last open here for a game, unless it has since been deleted or changed to another game. */
  lastBoardOf(game: GameId): BoardState | undefined {
    const state = this.#lastBoards[game];
    const listed = state && this.boards.find(state.board.id);
    const isGone = state?.board === this.store.state.peek().board || (state?.board.base && !listed);
    return isGone ? undefined : state;
  }

  /** Returns the open state as a record that is small enough for a history entry. */
  forHistory(): Saved {
    const state = this.quiz.stateToSave();
    const isLarge = isLargeDocument(state.doc);
    const large = this.#largeLink?.openKey === state.board.key ? this.#largeLink.link : "";
    const link = isLarge ? large : (attempt(() => core.encode(state.doc)).value ?? "");
    const saved = toSaved(state, link.length <= MAX_LINK_LENGTH ? link : "");
    const isLong = (saved.text?.length ?? 0) > MAX_LIGHT_TEXT;
    return { ...saved, text: isLong ? undefined : saved.text, isPartial: isLarge || isLong || !saved.link };
  }

  /**
   * Returns a spoiler-free link for the address bar, which people copy to share. Returns undefined for a large board.
   */
  publicLink(): string | undefined {
    const doc = this.boards.named(this.quiz.stateToSave());
    return isLargeDocument(doc) ? undefined : attempt(() => core.encode(withoutSpoilers(doc))).value;
  }

  #keepForReload(): void {
    const key = `tab.${this.name}`;
    if (!writeStorage("session", key, JSON.stringify(this.forHistory()))) writeStorage("session", key);
  }
}

const isAwaitingParse = ({ draft }: BoardState): boolean => draft !== undefined && draft.outcome === undefined;
