// What the screens share: the open document with all that follows from it, and how it is being looked at.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { core } from "../../engine/core";
import type { Doc, GameId } from "../../engine/types";
import { Hand } from "../../parts/board/hand";
import { Lens } from "../../parts/board/lens";
import { Player } from "../../parts/player/player";
import { Presenter } from "../../parts/player/presenter";
import { say } from "../../ui/language";
import { isWide } from "../../ui/media";
import { SIMULATING } from "../../work/activity";
import { Quiz } from "../../work/quiz";
import { Session } from "../../work/session";
import { Showing } from "../../work/showing";
import { type State, Store } from "../../work/store";
import { type Example, layoutDoc, type Part, sceneDoc } from "./content";
import type { Game, Games } from "./game";

export type Section = "explore" | "lessons" | "puzzles" | "check";

/** Sharing offers `doc`, or else the open document. */
export type OpenDialog = { kind: "gallery" } | { kind: "help" } | { kind: "share"; doc?: Doc };

export class Desk {
  readonly ids: GameId[];
  readonly store: Store;
  readonly session: Session;
  readonly quiz: Quiz;
  readonly showing: Showing;
  readonly player: Player;
  readonly hand: Hand;
  readonly lens = new Lens();
  readonly presenter = new Presenter();
  readonly showsScoreMap = signal(true);
  readonly openParts = signal<Part[]>(isWide.peek() ? ["code"] : []);

  readonly #chosenSection = signal<Section>("explore");
  readonly #dialog = signal<OpenDialog>();
  /** What each game had open when it was left. */
  readonly #left: Partial<Record<GameId, State>> = {};
  /** An activity that belongs to a section brings it along. */
  readonly #ownSection = computed<Section | undefined>(() =>
    this.store.course.value ? "lessons" : this.store.puzzle.value && "puzzles",
  );

  readonly section = computed(() => this.#ownSection.value ?? this.#chosenSection.value);
  readonly dialog: ReadonlySignal<OpenDialog | undefined> = this.#dialog;
  readonly game = computed(() => this.games[this.store.game.value]);
  readonly gameNames = computed(
    () => Object.fromEntries(this.ids.map((id) => [id, say(core.title(id))])) as Record<GameId, string>,
  );

  constructor(readonly games: Games) {
    this.ids = Object.keys(games) as GameId[];
    const first = this.#firstExample(this.ids[0] as GameId);
    this.store = new Store(first);
    this.session = new Session(this.store, {
      first,
      scene: async ({ game, index }) => sceneDoc(game, await games[game].lesson(), index),
    });
    this.quiz = new Quiz(this.store);
    this.showing = new Showing(this.store, this.quiz);
    this.player = new Player(this.store, this.showing);
    const tools = computed(() => {
      const [game, puzzle] = [this.game.value, this.store.puzzle.value];
      return (puzzle && game.toolsFor?.(puzzle)) ?? game.tools;
    });
    this.hand = new Hand(tools, this.store, this.showing);
    // Another board, or another size, is shown whole.
    computed(() => `${this.store.opening.value} ${this.showing.view.value.size}`).subscribe(this.lens.fit);
  }

  /** Goes to a section's first page, taking just the board along. */
  goTo(section: Section): void {
    const { doc } = this.store.snapshot();
    batch(() => {
      if (this.#ownSection.peek()) this.session.open({ doc: { ...doc, caption: undefined, activity: SIMULATING } });
      this.#chosenSection.value = section;
    });
  }

  switchGame(next: GameId): void {
    if (next === this.store.game.peek()) return;
    this.#left[this.store.game.peek()] = this.store.snapshot();
    this.session.open(this.#left[next] ?? { doc: this.#firstExample(next) });
  }

  /** Fetches one kind of content for every game. */
  async loadAll<T>(load: (game: Game) => Promise<T>): Promise<Record<GameId, T>> {
    return Object.fromEntries(await Promise.all(this.ids.map(async (id) => [id, await load(this.games[id])])));
  }

  show(dialog: OpenDialog): void {
    this.#dialog.value = dialog;
  }

  readonly closeDialog = (): void => {
    this.#dialog.value = undefined;
  };

  #firstExample(game: GameId): Doc {
    return layoutDoc(game, this.games[game].examples[0] as Example);
  }
}
