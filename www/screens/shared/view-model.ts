// The view model of one board screen: its document, the results computed from it, and the state of its controls.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Phrase, Point } from "../../engine/types";
import type { Picture } from "../../parts/board/picture";
import { ToolState } from "../../parts/board/tool-state";
import { ViewState } from "../../parts/board/view-state";
import { ListingStepper } from "../../parts/code/stepper";
import { playableGame } from "../../parts/player/playable";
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

/** What is known about a recorded path only while its source is open beside it. */
interface ProgramSource {
  /** The name of the program's array. */
  array: string;
  /** The explanation of the path, with that name in it. */
  sentence?: Phrase;
  /** Whether the source has been edited since the path was recorded. */
  isChanged: boolean;
}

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
  /** Overrides parts of the picture, for example while a search is animated. */
  readonly preview = signal<Partial<Picture>>();
  readonly game = computed(() => this.app.games[this.store.game.value]);
  readonly hidesListing = computed(() => lessonOf(this.store.doc.value)?.hidesListing === true);
  readonly asksCell = computed(
    () => this.results.isAnswerHidden.value && this.store.simulation.value?.question === "next-cell",
  );
  readonly programSource = signal<ProgramSource>({ array: "", isChanged: false });
  /** Set while the screen leaves its board out. */
  readonly isBoardHidden = signal(false);
  /** The picture of the compared game, if one is shown beside the correct game. */
  readonly secondPicture: ReadonlySignal<Picture | undefined>;

  constructor(
    readonly app: App,
    { store, quiz }: DocumentSlot,
  ) {
    this.store = store;
    this.session = app.session;
    this.quiz = quiz;
    this.results = new GameResults(store, this.quiz);
    this.player = new Player(playableGame(store, this.results));
    const tools = computed(() => {
      const [game, puzzle] = [this.game.value, store.puzzle.value];
      return (puzzle && game.toolsFor?.(puzzle)) ?? game.tools;
    });
    this.toolState = new ToolState(tools, store, this.results);
    const listings = computed(() => this.game.value.listings);
    this.stepper = new ListingStepper(listings, this.results, (step) => this.player.seek(step));
    this.picture = pictureOf(this);
    this.secondPicture = secondPictureOf(this);
    // Reset the zoom when another board is opened or the size changes.
    computed(() => [store.openKey.value, this.results.size.value]).subscribe(() => {
      this.viewState.fit();
      this.viewState.selectCell();
    });
    store.game.subscribe(() => (this.player.isByRound.value = false));
    // Switch to the Input tab when the text has an error, so that the user sees it.
    store.error.subscribe((error) => {
      if (error) this.tab.value = "input";
    });
  }

  readonly guessCell = ({ row, column }: Point): void => this.quiz.type([row, column].map(shownIndex).map(String));

  readonly showBestLaunch = (): void => {
    this.viewState.selectCell();
    if (this.player.canSeek.peek()) this.store.select({ launch: undefined });
  };
}

const made = new WeakMap<DocumentSlot, BoardViewModel>();

/** Returns the view model of a place. It is created on first use and keeps its state while the user is elsewhere. */
export function viewModelAt(app: App, name: SlotName): BoardViewModel {
  const slot = app.session.slots[name];
  const model = made.get(slot) ?? new BoardViewModel(app, slot);
  made.set(slot, model);
  return model;
}
