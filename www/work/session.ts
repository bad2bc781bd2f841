// Where the user is, and the ways to get elsewhere: opening a document, a route, the other game, Back and Forward.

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
import { describeLinkError, docOf, isHandIn, isLink } from "./links";
import { acceptsAnyBoard, homeOf, isSlot, type Place, placeAt, SLOTS, type SlotName } from "./places";
import { inPlaceOf } from "./reader";
import { parseSaved } from "./saved";
import { DocumentSlot } from "./slot";
import { type BoardState, type BoardToOpen, copyName, isWorthKeeping, opened } from "./state";

/** The documents that come with the page. */
export interface BuiltInContent {
  /** The game of a first visit. */
  game: GameId;
  first(game: GameId): BoardToOpen;
  scene(address: SceneAddress): Promise<Doc | undefined>;
}

const showLinkError = (error: CoreError): void => notify({ text: () => describeLinkError(error), isError: true });

/** A scene or a puzzle is of one game, and so gives way to its list when the other is chosen. */
const LISTS: Partial<Record<Place, Place>> = { scene: "lessons", trying: "puzzles" };

export class Session {
  readonly boards = new Boards();
  readonly slots: Record<SlotName, DocumentSlot>;
  readonly #place = signal<Place>("simulator");
  /** The game of the lists, which have no document. */
  readonly #listedGame = signal<GameId>();
  /** The last place with a plain board, which another starts from; and what each has started from. */
  #copySource: SlotName = "simulator";
  readonly #copied: Partial<Record<SlotName, string>> = {};
  /** A move that takes time is dropped once another has begun. */
  #navigations = 0;
  #addressQueue = Promise.resolve();
  #writesHistory = false;

  /** Texts with students' hand-ins, until the marking screen takes them. */
  readonly handedIn = signal<string[]>([]);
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

  /** Opens what the address asks for, and from then on saves every change. Returns a function that ends this. */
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

  /** Opens a document where its activity belongs; a plain board opens where the user is, if it can. */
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
    // It is now the last used.
    await this.boards.save(state);
  }

  /** Opens a link or a route, or says why it cannot and leaves all as it is. */
  async openLink(link: string): Promise<void> {
    const place = placeAt(link);
    if (place) return this.goTo(place);
    if (isHandIn(link)) return this.#receive(link);
    const { value, error } = await this.#linked(link);
    if (error) showLinkError(error);
    else this.open(value);
  }

  /** Opens a whole input, or a link, as a new board. While marking, any text may hold hand-ins. */
  openText(text: string, name?: string): void {
    if (this.place.peek() === "marking" && !placeAt(text)) return void this.#receive(text);
    if (isLink(text)) return void this.openLink(text);
    const shown = this.slot.peek()?.store.snapshot() ?? opened(this.builtIn.first(this.game.peek()));
    this.open(inPlaceOf({ ...shown, doc: { ...shown.doc, activity: SIMULATING } }, { text }, name));
  }

  /** Gives up on a text that cannot be read. If it is all there is of its board, it stays in "my boards". */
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
    if (isSlot(place)) await this.#prepare(place, this.game.peek());
    if (navigation === this.#navigations) this.#show(place);
  }

  /** The simulator follows, wherever the user is. */
  async switchGame(game: GameId): Promise<void> {
    if (game === this.game.peek()) return;
    const [place, navigation, { simulator }] = [this.place.peek(), ++this.#navigations, this.slots];
    if (!simulator.store.isOpen.peek()) await this.#prepare("simulator", game);
    const isThere = simulator.store.game.peek() === game;
    const next = isThere ? undefined : (simulator.leftIn(game) ?? (await this.#latest(game)));
    if (navigation !== this.#navigations) return;
    this.#show(LISTS[place] ?? place, () => {
      if (next) simulator.store.open(next);
      const slot = this.slot.peek();
      if (acceptsAnyBoard(place) && slot !== simulator) slot?.store.open(slot.leftIn(game) ?? this.#copyOf(simulator));
      this.#listedGame.value = game;
    });
  }

  /** Leaves the history's entry as things stand, makes a change, and shows a place in a new entry. */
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

  #receive(text: string): Promise<void> {
    this.handedIn.value = [...this.handedIn.peek(), text];
    return this.goTo("marking");
  }

  #writeHistory(isNew = false): void {
    const [place, game, slot] = [this.place.peek(), this.game.peek(), this.slot.peek()];
    if (this.#writesHistory) writeEntry({ place, game, saved: slot?.forHistory() }, isNew, slot?.publicLink());
  }

  /** Gives a place a board. One that has no work of its own takes a copy of the board that was last looked at. */
  async #prepare(name: SlotName, game: GameId): Promise<void> {
    const [slot, source] = [this.slots[name], this.slots[this.#copySource]];
    const { store } = slot;
    const isOpen = store.isOpen.peek() || (await slot.resume());
    if (name === "simulator") return void (isOpen || store.open(await this.#latest()));
    if (!source.store.isOpen.peek()) await this.#prepare("simulator", game);
    const copy = source.store.game.peek() === game ? this.#copyOf(source) : undefined;
    const copied = copy && `${fingerprintOf(copy)} ${JSON.stringify({ ...copy.doc, cases: [], expected: [] })}`;
    const hasRightGame = isOpen && store.game.peek() === game;
    if (hasRightGame && (isWorthKeeping(store.snapshot()) || !copy || source === slot || copied === this.#copied[name]))
      return;
    this.#copied[name] = copied;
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

  /** The simulator's last board, of one game or of any; or else an example. */
  async #latest(game?: GameId): Promise<BoardState> {
    const listed = this.boards.listed
      .peek()
      .find((each) => each.home === "simulator" && each.game === (game ?? each.game));
    const state = listed && (await this.boards.load(listed.id));
    return state ?? opened(this.builtIn.first(game ?? this.game.peek()));
  }

  async #linked(link: string): Promise<CallResult<BoardToOpen | BoardState>> {
    const address = attempt(() => core.sceneAt(link)).value;
    const scene = address && (await this.builtIn.scene(address).catch(() => undefined));
    const { value, error } = scene ? { value: scene, error: undefined } : await docOf(link);
    return error ? { error } : { value: scene ? { doc: scene } : this.boards.fromLink(value) };
  }

  /** One entry after another, however fast Back is pressed. Until the last is shown, the history is left alone. */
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
      await this.#prepare(name, wanted);
      this.#show(name);
    }
  }

  /** A link; or else, on arriving, the board that was last used. */
  async #enterFromOutside(link?: string): Promise<void> {
    if (link && isHandIn(link)) return this.#receive(link);
    const { value, error } = link ? await this.#linked(link) : { value: undefined, error: undefined };
    const [latest] = this.boards.listed.peek();
    if (value) this.open(value, "simulator");
    else if (this.#navigations === 0)
      this.open((latest && (await this.boards.load(latest.id))) ?? (await this.#latest()));
    if (error) showLinkError(error);
  }

  /** A tab that had storage format 1 is reloaded for the update. Its work is in "my boards" if it had a key. */
  async #resumeFormat1(): Promise<boolean> {
    const saved = parseSaved(readStorage("session", "tab"));
    const state = saved && (await this.boards.reopen({ ...saved, isOwn: "key" in saved }, true));
    writeStorage("session", "tab");
    if (state) this.open(state);
    return state !== undefined;
  }
}
