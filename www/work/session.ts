// Where the user is, and the ways to get elsewhere: opening a document, a route, the other game, Back and Forward.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { core } from "../engine/core";
import { attempt, type Outcome } from "../engine/jobs";
import type { Doc, GameId, Refusal, SceneAddress } from "../engine/types";
import { notify } from "../ui/notices";
import { keep, load } from "../ui/storage";
import { SIMULATING, studyOf } from "./activity";
import { currentEntry, type Entry, writeEntry } from "./address";
import { Bench } from "./bench";
import { Boards } from "./boards";
import { describeLinkError, docOf, isHandIn, isLink } from "./links";
import { BENCHES, type BenchName, homeOf, isBench, isFree, type Place, placeAt } from "./places";
import { printOf } from "./print";
import { inPlaceOf } from "./reader";
import { parseSaved } from "./saved";
import { copyName, isWorthKeeping, type Opening, opened, type State } from "./state";

/** The documents that come with the page. */
export interface Shelf {
  /** The game of a first visit. */
  game: GameId;
  first(game: GameId): Opening;
  scene(address: SceneAddress): Promise<Doc | undefined>;
}

const tell = (error: Refusal): void => notify({ text: () => describeLinkError(error), isError: true });

/** A scene or a puzzle is of one game, and so gives way to its list when the other is chosen. */
const LISTS: Partial<Record<Place, Place>> = { scene: "lessons", trying: "puzzles" };

export class Session {
  readonly boards = new Boards();
  readonly benches: Record<BenchName, Bench>;
  readonly #place = signal<Place>("simulator");
  /** The game of the lists, which have no document. */
  readonly #listedGame = signal<GameId>();
  /** The last place with a plain board, which another starts from; and what each has started from. */
  #lender: BenchName = "simulator";
  readonly #lent: Partial<Record<BenchName, string>> = {};
  /** A move that takes time is dropped once another has begun. */
  #moves = 0;
  #following = Promise.resolve();
  #isRecording = false;

  /** Texts with students' hand-ins, until the marking screen takes them. */
  readonly handedIn = signal<string[]>([]);
  readonly place: ReadonlySignal<Place> = this.#place;
  readonly bench = computed(() => (isBench(this.place.value) ? this.benches[this.place.value] : undefined));
  readonly game = computed(
    (): GameId =>
      (this.bench.value?.store.isOpen.value ? this.bench.value.store.game.value : undefined) ??
      this.#listedGame.value ??
      this.shelf.game,
  );

  constructor(private readonly shelf: Shelf) {
    const { doc } = shelf.first(shelf.game);
    const make = (name: BenchName): Bench =>
      new Bench(name, this.boards, doc, isFree(name) ? undefined : (text) => this.openText(text));
    this.benches = Object.fromEntries(BENCHES.map((name) => [name, make(name)])) as typeof this.benches;
  }

  /** Opens what the address asks for, and from then on saves every change. Returns a function that ends this. */
  async start(): Promise<() => void> {
    const stopBoards = await this.boards.start();
    this.#listedGame.value = this.boards.listed.peek()[0]?.game;
    const isReload = (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming)?.type === "reload";
    const stops = Object.values(this.benches).map((bench) =>
      bench.follow(() => bench === this.bench.peek() && this.#record()),
    );
    const shown = computed(() => {
      const state = this.bench.value?.store.state.value;
      return `${this.place.value} ${state?.board.key} ${state && printOf(state)}`;
    });
    stops.push(
      shown.subscribe(() => notify()),
      stopBoards,
    );
    await this.#followAddress(isReload);

    const listening = new AbortController();
    const leave = (): boolean => {
      this.bench.peek()?.leave();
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
  open(next: Opening | State, at: Place = this.place.peek()): void {
    const home = homeOf(next.doc);
    const name = home === "simulator" && isFree(at) ? (at as BenchName) : home;
    this.#arrive(name, () => this.benches[name].store.open("board" in next ? next : opened(next)));
  }

  async openBoard(id: string): Promise<void> {
    const shown = this.bench.peek()?.store.state.peek();
    const isShown = shown?.board.id === id && this.boards.statusOf(shown) !== "outdated";
    const state = !isShown && (await this.boards.load(id));
    if (!state) return;
    this.open(state);
    // It is now the last used.
    await this.boards.keep(state);
  }

  /** Opens a link or a route, or says why it cannot and leaves all as it is. */
  async openLink(link: string): Promise<void> {
    const place = placeAt(link);
    if (place) return this.goTo(place);
    if (isHandIn(link)) return this.#receive(link);
    const { value, error } = await this.#linked(link);
    if (error) tell(error);
    else this.open(value);
  }

  /** Opens a whole input, or a link, as a new board. While marking, any text may hold hand-ins. */
  openText(text: string, name?: string): void {
    if (this.place.peek() === "marking" && !placeAt(text)) return void this.#receive(text);
    if (isLink(text)) return void this.openLink(text);
    const shown = this.bench.peek()?.store.snapshot() ?? opened(this.shelf.first(this.game.peek()));
    this.open(inPlaceOf({ ...shown, doc: { ...shown.doc, activity: SIMULATING } }, { text }, name));
  }

  /** Gives up on a text that cannot be read. If it is all there is of its board, it stays in "my boards". */
  dropText(): void {
    const store = this.bench.peek()?.store;
    if (!store) return;
    const { doc, draft } = store.snapshot();
    if (draft?.over === undefined) store.replace({ doc });
    else if (this.boards.find(draft.over)) this.openBoard(draft.over);
    else this.open({ doc });
  }

  async goTo(place: Place): Promise<void> {
    if (place === this.place.peek()) return;
    const move = ++this.#moves;
    if (isBench(place)) await this.#prepare(place, this.game.peek());
    if (move === this.#moves) this.#arrive(place);
  }

  /** The simulator follows, wherever the user is. */
  async switchGame(game: GameId): Promise<void> {
    if (game === this.game.peek()) return;
    const [place, move, { simulator }] = [this.place.peek(), ++this.#moves, this.benches];
    if (!simulator.store.isOpen.peek()) await this.#prepare("simulator", game);
    const isThere = simulator.store.game.peek() === game;
    const next = isThere ? undefined : (simulator.leftIn(game) ?? (await this.#latest(game)));
    if (move !== this.#moves) return;
    this.#arrive(LISTS[place] ?? place, () => {
      if (next) simulator.store.open(next);
      const bench = this.bench.peek();
      if (isFree(place) && bench !== simulator) bench?.store.open(bench.leftIn(game) ?? this.#copyOf(simulator));
      this.#listedGame.value = game;
    });
  }

  /** Leaves the history's entry as things stand, makes a change, and shows a place in a new entry. */
  #arrive(place: Place, change?: () => void): void {
    const from = this.place.peek();
    this.#moves++;
    this.#record();
    if (place !== from) this.bench.peek()?.leave();
    if (isFree(place)) this.#lender = place as BenchName;
    batch(() => {
      this.#listedGame.value = this.game.peek();
      change?.();
      this.#place.value = place;
    });
    this.#record(true);
  }

  #receive(text: string): Promise<void> {
    this.handedIn.value = [...this.handedIn.peek(), text];
    return this.goTo("marking");
  }

  #record(isNew = false): void {
    const [place, game, bench] = [this.place.peek(), this.game.peek(), this.bench.peek()];
    if (this.#isRecording) writeEntry({ place, game, saved: bench?.brief() }, isNew, bench?.publicLink());
  }

  /** Gives a place a board. One that has no work of its own takes a copy of the board that was last looked at. */
  async #prepare(name: BenchName, game: GameId): Promise<void> {
    const [bench, lender] = [this.benches[name], this.benches[this.#lender]];
    const { store } = bench;
    const isOpen = store.isOpen.peek() || (await bench.resume());
    if (name === "simulator") return void (isOpen || store.open(await this.#latest()));
    if (!lender.store.isOpen.peek()) await this.#prepare("simulator", game);
    const copy = lender.store.game.peek() === game ? this.#copyOf(lender) : undefined;
    const lent = copy && `${printOf(copy)} ${JSON.stringify({ ...copy.doc, cases: [], expected: [] })}`;
    const isFit = isOpen && store.game.peek() === game;
    if (isFit && (isWorthKeeping(store.snapshot()) || !copy || lender === bench || lent === this.#lent[name])) return;
    this.#lent[name] = lent;
    store.open(copy ?? opened(this.shelf.first(game)));
  }

  #copyOf({ store }: Bench): State {
    const state = store.snapshot();
    const name = this.boards.nameOf(state);
    const activity = { simulating: { mistakes: [], ...studyOf(state.doc), question: undefined } };
    return opened({
      doc: { ...state.doc, caption: undefined, sceneId: undefined, activity },
      name: isWorthKeeping(state) ? copyName(name) : name,
    });
  }

  /** The simulator's last board, of one game or of any; or else an example. */
  async #latest(game?: GameId): Promise<State> {
    const listed = this.boards.listed
      .peek()
      .find((each) => each.home === "simulator" && each.game === (game ?? each.game));
    const state = listed && (await this.boards.load(listed.id));
    return state ?? opened(this.shelf.first(game ?? this.game.peek()));
  }

  async #linked(link: string): Promise<Outcome<Opening | State>> {
    const address = attempt(() => core.sceneAt(link)).value;
    const scene = address && (await this.shelf.scene(address).catch(() => undefined));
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
    const following = this.#following.then(enter, enter);
    [this.#following, this.#isRecording] = [following, false];
    await following;
    this.#isRecording = following === this.#following;
    this.#record();
  }

  async #enter({ place, game, saved }: Entry, isReload: boolean): Promise<void> {
    const wanted = game ?? this.game.peek();
    if (!isBench(place)) return this.#arrive(place, () => (this.#listedGame.value = wanted));
    const { store } = this.benches[place];
    const isThere = isReload ? await this.benches[place].resume() : saved && store.state.peek().board.id === saved.id;
    const state = !isThere && saved && (await this.boards.reopen(saved, isReload));
    if (state) this.open(state, place);
    else if (isThere) this.#arrive(place);
    else {
      const name = isFree(place) ? place : "simulator";
      await this.#prepare(name, wanted);
      this.#arrive(name);
    }
  }

  /** A link; or else, on arriving, the board that was last used. */
  async #enterFromOutside(link?: string): Promise<void> {
    if (link && isHandIn(link)) return this.#receive(link);
    const { value, error } = link ? await this.#linked(link) : { value: undefined, error: undefined };
    const [latest] = this.boards.listed.peek();
    if (value) this.open(value, "simulator");
    else if (this.#moves === 0) this.open((latest && (await this.boards.load(latest.id))) ?? (await this.#latest()));
    if (error) tell(error);
  }

  /** A tab that had storage format 1 is reloaded for the update. Its work is in "my boards" if it had a key. */
  async #resumeFormat1(): Promise<boolean> {
    const saved = parseSaved(load("session", "tab"));
    const state = saved && (await this.boards.reopen({ ...saved, isOwn: "key" in saved }, true));
    keep("session", "tab");
    if (state) this.open(state);
    return state !== undefined;
  }
}
