// Tracks which place the user is in, and handles all navigation: opening a document or a route, switching games, and
// Back and Forward.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { core } from "../engine/core";
import { attempt, type CallResult } from "../engine/jobs";
import type { CoreError, Doc, GameId, SceneAddress } from "../engine/types";
import { notify } from "../ui/notices";
import { readStorage, writeStorage } from "../ui/storage";
import { SIMULATING, simulationOf } from "./activity";
import { currentEntry, type Entry, writeEntry } from "./address";
import { Boards } from "./boards";
import { fingerprintOf } from "./fingerprint";
import { describeLinkError, docOf, isHandIn, isLink, isRecording } from "./links";
import { acceptsAnyBoard, gameAt, homeOf, isSlot, type Place, placeAt, SLOTS, type SlotName } from "./places";
import { newBoardFromText } from "./reader";
import { parseSaved } from "./saved";
import { DocumentSlot } from "./slot";
import { type BoardState, type BoardToOpen, copyName, isWorthKeeping, opened } from "./state";

/** Provides the examples and lesson scenes that ship with the page. */
export interface BuiltInContent {
  /** The game shown on a first visit. */
  game: GameId;
  first(game: GameId): BoardToOpen;
  scene(address: SceneAddress): Promise<Doc | undefined>;
}

const showLinkError = (error: CoreError): void => notify({ text: () => describeLinkError(error), isError: true });

/** A scene or puzzle belongs to one game, so switching games goes to the corresponding list instead. */
const LIST_FOR_PLACE: Partial<Record<Place, Place>> = { scene: "lessons", trying: "puzzles" };

export class Session {
  readonly boards = new Boards();
  readonly slots: Record<SlotName, DocumentSlot>;
  readonly #place = signal<Place>("simulator");
  /** The selected game on screens that have no document, such as the lesson and puzzle lists. */
  readonly #listedGame = signal<GameId>();
  /** The last place visited that accepts any board. Other places start with a copy of its board. */
  #copySource: SlotName = "simulator";
  /** Identifies the board that each place last copied, so that an unchanged board is not copied again. */
  readonly #lastCopied: Partial<Record<SlotName, string>> = {};
  /** Counts navigations, so that a slow one can be abandoned if another has started since. */
  #navigations = 0;
  #addressQueue = Promise.resolve();
  #writesHistory = false;

  /** Texts containing students' hand-in links, queued until the marking screen reads them. */
  readonly handedIn = signal<string[]>([]);
  /** The link of a recording that has been opened, until "My program" reads it. */
  readonly recordingToOpen = signal<string>();
  /** Counts the inputs and links that the user has pasted or opened, so that a screen can bring its board into view. */
  readonly broughtIn = signal(0);
  readonly place: ReadonlySignal<Place> = this.#place;
  readonly slot = computed(() => (isSlot(this.place.value) ? this.slots[this.place.value] : undefined));
  readonly game = computed(
    (): GameId =>
      (this.slot.value?.store.isOpen.value ? this.slot.value.store.game.value : undefined) ??
      this.#listedGame.value ??
      this.builtIn.game,
  );

  constructor(private readonly builtIn: BuiltInContent) {
    const { doc } = builtIn.first(builtIn.game);
    const make = (name: SlotName): DocumentSlot =>
      new DocumentSlot(name, this.boards, doc, acceptsAnyBoard(name) ? undefined : (text) => this.openText(text));
    this.slots = Object.fromEntries(SLOTS.map((name) => [name, make(name)])) as typeof this.slots;
  }

  /** Opens what the address refers to and starts saving every change. Returns a function that stops the session. */
  async start(): Promise<() => void> {
    const stopBoards = await this.boards.start();
    this.#listedGame.value = this.boards.listed.peek()[0]?.game;
    const isReload = (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming)?.type === "reload";
    const stops = Object.values(this.slots).map((slot) =>
      slot.saveChanges(() => slot === this.slot.peek() && this.#writeHistory()),
    );
    const shown = computed(() => {
      const state = this.slot.value?.store.state.value;
      return `${this.place.value} ${state?.board.key} ${state && fingerprintOf(state)}`;
    });
    stops.push(
      shown.subscribe(() => notify()),
      stopBoards,
    );
    await this.#followAddress(isReload);

    const listening = new AbortController();
    const leave = (): boolean => {
      this.slot.peek()?.leave();
      return this.boards.journal();
    };
    addEventListener("beforeunload", (event) => leave() || event.preventDefault(), listening);
    addEventListener("pagehide", leave, listening);
    document.addEventListener("visibilitychange", () => (document.hidden ? leave() : this.boards.refresh()), listening);
    addEventListener("popstate", () => this.#followAddress(), listening);
    return () => {
      for (const stop of stops) stop();
      listening.abort();
    };
  }

  /**
   * Opens a scene or puzzle at its own place. An ordinary board opens at `at` if possible, or else in the simulator.
   */
  open(next: BoardToOpen | BoardState, at: Place = this.place.peek()): void {
    const home = homeOf(next.doc);
    const name = home === "simulator" && acceptsAnyBoard(at) ? (at as SlotName) : home;
    this.#show(name, () => this.slots[name].store.open("board" in next ? next : opened(next)));
  }

  async openBoard(id: string): Promise<void> {
    const shown = this.slot.peek()?.store.state.peek();
    const isShown = shown?.board.id === id && this.boards.statusOf(shown) !== "outdated";
    const state = !isShown && (await this.boards.load(id));
    if (!state) return;
    this.open(state);
    // Saving moves the board to the top of the list, as the most recently used.
    await this.boards.save(state);
  }

  /** Opens a link or a route. If that fails, it shows the error and changes nothing. */
  async openLink(link: string): Promise<void> {
    const place = placeAt(link);
    if (place) return this.goTo(place);
    if (isHandIn(link)) return this.#receiveHandIns(link);
    if (isRecording(link)) return this.#receiveRecording(link);
    const { value, error } = await this.#loadLink(link);
    if (error) return showLinkError(error);
    this.open(value);
    this.broughtIn.value++;
  }

  /**
   * Opens a complete input or a link as a new board. On the marking screen, the text is searched for hand-ins instead.
   */
  openText(text: string, name?: string): void {
    if (this.place.peek() === "marking" && !placeAt(text)) return void this.#receiveHandIns(text);
    if (isLink(text) || gameAt(text)) return void this.openLink(text);
    const shown = this.slot.peek()?.store.snapshot() ?? opened(this.builtIn.first(this.game.peek()));
    this.open(newBoardFromText({ ...shown, doc: { ...shown.doc, activity: SIMULATING } }, { text }, name));
    this.broughtIn.value++;
  }

  /** Discards input text that cannot be parsed. If that text is a new board's only content, it stays in "My boards". */
  dropText(): void {
    const store = this.slot.peek()?.store;
    if (!store) return;
    const { doc, draft } = store.snapshot();
    if (draft?.over === undefined) store.replace({ doc });
    else if (this.boards.find(draft.over)) this.openBoard(draft.over);
    else this.open({ doc });
  }

  async goTo(place: Place): Promise<void> {
    if (place === this.place.peek()) return;
    const navigation = ++this.#navigations;
    if (isSlot(place)) await this.#ensureBoard(place, this.game.peek());
    if (navigation === this.#navigations) this.#show(place);
  }

  /** Switches the game at the current place, and in the simulator too. */
  async switchGame(game: GameId): Promise<void> {
    if (game === this.game.peek()) return;
    const [place, navigation, { simulator }] = [this.place.peek(), ++this.#navigations, this.slots];
    if (!simulator.store.isOpen.peek()) await this.#ensureBoard("simulator", game);
    const isThere = simulator.store.game.peek() === game;
    const next = isThere ? undefined : (simulator.lastBoardOf(game) ?? (await this.#latestBoard(game)));
    if (navigation !== this.#navigations) return;
    this.#show(LIST_FOR_PLACE[place] ?? place, () => {
      if (next) simulator.store.open(next);
      const slot = this.slot.peek();
      if (acceptsAnyBoard(place) && slot !== simulator)
        slot?.store.open(slot.lastBoardOf(game) ?? this.#copyOf(simulator));
      this.#listedGame.value = game;
    });
  }

  /** Saves the current state in the current history entry, applies `change`, and shows `place` in a new entry. */
  #show(place: Place, change?: () => void): void {
    const from = this.place.peek();
    this.#navigations++;
    this.#writeHistory();
    if (place !== from) this.slot.peek()?.leave();
    if (acceptsAnyBoard(place)) this.#copySource = place as SlotName;
    batch(() => {
      this.#listedGame.value = this.game.peek();
      change?.();
      this.#place.value = place;
    });
    this.#writeHistory(true);
  }

  #receiveHandIns(text: string): Promise<void> {
    this.handedIn.value = [...this.handedIn.peek(), text];
    return this.goTo("marking");
  }

  #receiveRecording(link: string): Promise<void> {
    this.recordingToOpen.value = link;
    return this.goTo("check");
  }

  #writeHistory(isNew = false): void {
    const [place, game, slot] = [this.place.peek(), this.game.peek(), this.slot.peek()];
    if (this.#writesHistory) writeEntry({ place, game, saved: slot?.forHistory() }, isNew, slot?.publicLink());
  }

  /**
   * Makes sure that a place has a board open. If it has no work of the user's, it gets a copy of the last board viewed.
   */
  async #ensureBoard(name: SlotName, game: GameId): Promise<void> {
    const [slot, source] = [this.slots[name], this.slots[this.#copySource]];
    const { store } = slot;
    const isOpen = store.isOpen.peek() || (await slot.resume());
    if (name === "simulator") return void (isOpen || store.open(await this.#latestBoard()));
    if (!source.store.isOpen.peek()) await this.#ensureBoard("simulator", game);
    const copy = source.store.game.peek() === game ? this.#copyOf(source) : undefined;
    const copied = copy && `${fingerprintOf(copy)} ${JSON.stringify({ ...copy.doc, cases: [], expected: [] })}`;
    const hasRightGame = isOpen && store.game.peek() === game;
    const hasNothingNewToCopy = !copy || source === slot || copied === this.#lastCopied[name];
    if (hasRightGame && (isWorthKeeping(store.snapshot()) || hasNothingNewToCopy)) return;
    this.#lastCopied[name] = copied;
    store.open(copy ?? opened(this.builtIn.first(game)));
  }

  #copyOf({ store }: DocumentSlot): BoardState {
    const state = store.snapshot();
    const name = this.boards.nameOf(state);
    const activity = { simulating: { mistakes: [], ...simulationOf(state.doc), question: undefined } };
    return opened({
      doc: { ...state.doc, caption: undefined, sceneId: undefined, activity },
      name: isWorthKeeping(state) ? copyName(name) : name,
    });
  }

  /** Returns the simulator's most recent board, optionally of one game only, or an example if there is none. */
  async #latestBoard(game?: GameId): Promise<BoardState> {
    const listed = this.boards.listed
      .peek()
      .find((each) => each.home === "simulator" && each.game === (game ?? each.game));
    const state = listed && (await this.boards.load(listed.id));
    return state ?? opened(this.builtIn.first(game ?? this.game.peek()));
  }

  async #loadLink(link: string): Promise<CallResult<BoardToOpen | BoardState>> {
    const named = gameAt(link);
    if (named) return { value: this.builtIn.first(named) };
    const address = attempt(() => core.sceneAt(link)).value;
    const scene = address && (await this.builtIn.scene(address).catch(() => undefined));
    const { value, error } = scene ? { value: scene, error: undefined } : await docOf(link);
    return error ? { error } : { value: scene ? { doc: scene } : this.boards.fromLink(value) };
  }

  /**
   * Shows what the current history entry or address refers to. Calls are queued, however fast Back is pressed, and we
   * do not write to the history until the last one has finished.
   */
  async #followAddress(isReload = false): Promise<void> {
    const entry = currentEntry(isReload);
    const enter = async (): Promise<void> => {
      if (typeof entry === "object") await this.#enter(entry, isReload);
      else if (!(isReload && (await this.#resumeFormat1()))) await this.#enterFromOutside(entry);
    };
    const addressQueue = this.#addressQueue.then(enter, enter);
    [this.#addressQueue, this.#writesHistory] = [addressQueue, false];
    await addressQueue;
    this.#writesHistory = addressQueue === this.#addressQueue;
    this.#writeHistory();
  }

  async #enter({ place, game, saved }: Entry, isReload: boolean): Promise<void> {
    const wanted = game ?? this.game.peek();
    if (!isSlot(place)) return this.#show(place, () => (this.#listedGame.value = wanted));
    const { store } = this.slots[place];
    const isThere = isReload ? await this.slots[place].resume() : saved && store.state.peek().board.id === saved.id;
    const state = !isThere && saved && (await this.boards.reopen(saved, isReload));
    if (state) this.open(state, place);
    else if (isThere) this.#show(place);
    else {
      const name = acceptsAnyBoard(place) ? place : "simulator";
      await this.#ensureBoard(name, wanted);
      this.#show(name);
    }
  }

  /** Opens a link. Without a valid link, the first page load opens the most recently used board. */
  async #enterFromOutside(link?: string): Promise<void> {
    if (link && isHandIn(link)) return this.#receiveHandIns(link);
    if (link && isRecording(link)) return this.#receiveRecording(link);
    const { value, error } = link ? await this.#loadLink(link) : { value: undefined, error: undefined };
    const [latest] = this.boards.listed.peek();
    if (value) this.open(value, "simulator");
    else if (this.#navigations === 0)
      this.open((latest && (await this.boards.load(latest.id))) ?? (await this.#latestBoard()));
    if (error) showLinkError(error);
  }

  /**
   * Restores a tab that used storage format 1 and was reloaded to update. If its record has a `key`, the board belongs
   * in "My boards".
   */
  async #resumeFormat1(): Promise<boolean> {
    const saved = parseSaved(readStorage("session", "tab"));
    const state = saved && (await this.boards.reopen({ ...saved, isOwn: "key" in saved }, true));
    writeStorage("session", "tab");
    if (state) this.open(state);
    return state !== undefined;
  }
}
