// One place's document with all that follows from it, and how it is being looked at.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Point } from "../../engine/types";
import type { Picture } from "../../parts/board/picture";
import { ToolState } from "../../parts/board/tool-state";
import { ViewState } from "../../parts/board/view-state";
import { ListingStepper } from "../../parts/code/stepper";
import { Player } from "../../parts/player/player";
import { shownIndex } from "../../ui/counting";
import { lessonOf } from "../../work/activity";
import { GameResults } from "../../work/game-results";
import type { SlotName } from "../../work/places";
import type { Quiz } from "../../work/quiz";
import type { Session } from "../../work/session";
import type { DocumentSlot } from "../../work/slot";
import type { DocumentStore } from "../../work/store";
import type { App } from "./app";
import type { Tab } from "./content";
import { pictureOf, secondPictureOf } from "./picture";

export class BoardViewModel {
  readonly store: DocumentStore;
  readonly session: Session;
  readonly quiz: Quiz;
  readonly results: GameResults;
  readonly player: Player;
  readonly toolState: ToolState;
  readonly stepper: ListingStepper;
  readonly picture: ReadonlySignal<Picture>;
  readonly viewState = new ViewState();
  readonly tab = signal<Tab | (string & {})>("input");
  /** Shown in place of parts of the picture, as while a search is watched. */
  readonly preview = signal<Partial<Picture>>();
  readonly game = computed(() => this.app.games[this.store.game.value]);
  readonly hidesListing = computed(() => lessonOf(this.store.doc.value)?.hidesListing === true);
  readonly asksCell = computed(
    () => this.results.isWithheld.value && this.store.simulation.value?.question === "next-cell",
  );
  /** Where a program's path is shown beside a source: the name of its array, and whether the source has changed since. */
  readonly programSource = signal({ array: "", isChanged: false });
  /** The mistaken game, if one is played beside the right one. */
  readonly secondPicture: ReadonlySignal<Picture | undefined>;

  constructor(
    readonly app: App,
    { store, quiz }: DocumentSlot,
  ) {
    this.store = store;
    this.session = app.session;
    this.quiz = quiz;
    this.results = new GameResults(store, this.quiz);
    this.player = new Player(store, this.results);
    const tools = computed(() => {
      const [game, puzzle] = [this.game.value, store.puzzle.value];
      return (puzzle && game.toolsFor?.(puzzle)) ?? game.tools;
    });
    this.toolState = new ToolState(tools, store, this.results);
    const listings = computed(() => this.game.value.listings);
    this.stepper = new ListingStepper(listings, this.results, (step) => this.player.seek(step));
    this.picture = pictureOf(this);
    this.secondPicture = secondPictureOf(this);
    // Another board, or another size, is shown whole.
    computed(() => `${store.openKey.value} ${this.results.view.value.size}`).subscribe(() => {
      this.viewState.fit();
      this.viewState.hold();
    });
    // An error is never out of sight.
    store.error.subscribe((error) => {
      if (error) this.tab.value = "input";
    });
  }

  readonly guessCell = ({ row, column }: Point): void => this.quiz.type([row, column].map(shownIndex).map(String));

  readonly showBestLaunch = (): void => {
    this.viewState.hold();
    if (this.player.canSeek.peek()) this.store.look({ launch: undefined });
  };
}

const made = new WeakMap<DocumentSlot, BoardViewModel>();

/** The view model of a place. It is made on first use, and keeps its state while the user is elsewhere. */
export function viewModelAt(app: App, name: SlotName): BoardViewModel {
  const slot = app.session.slots[name];
  const model = made.get(slot) ?? new BoardViewModel(app, slot);
  made.set(slot, model);
  return model;
}
