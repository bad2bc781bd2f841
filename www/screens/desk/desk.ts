// One place's document with all that follows from it, and how it is being looked at.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Point } from "../../engine/types";
import { Hand } from "../../parts/board/hand";
import { Lens } from "../../parts/board/lens";
import type { Picture } from "../../parts/board/picture";
import { Walk } from "../../parts/code/walk";
import { Player } from "../../parts/player/player";
import { shownIndex } from "../../ui/counting";
import { lessonOf } from "../../work/activity";
import type { Bench } from "../../work/bench";
import type { BenchName } from "../../work/places";
import type { Quiz } from "../../work/quiz";
import type { Session } from "../../work/session";
import { Showing } from "../../work/showing";
import type { Store } from "../../work/store";
import type { Tab } from "./content";
import { pictureOf, rivalOf } from "./picture";
import type { Room } from "./room";

export class Desk {
  readonly store: Store;
  readonly session: Session;
  readonly quiz: Quiz;
  readonly showing: Showing;
  readonly player: Player;
  readonly hand: Hand;
  readonly walk: Walk;
  readonly picture: ReadonlySignal<Picture>;
  readonly lens = new Lens();
  readonly tab = signal<Tab | (string & {})>("input");
  /** Shown in place of parts of the picture, as while a search is watched. */
  readonly preview = signal<Partial<Picture>>();
  readonly game = computed(() => this.room.games[this.store.game.value]);
  readonly hidesListing = computed(() => lessonOf(this.store.doc.value)?.hidesListing === true);
  readonly asksCell = computed(() => this.showing.isWithheld.value && this.store.study.value?.question === "next-cell");
  /** Where a program's path is shown beside a source: the name of its array, and whether the source has changed since. */
  readonly ownSource = signal({ array: "", isChanged: false });
  /** The mistaken game, if one is played beside the right one. */
  readonly rival: ReadonlySignal<Picture | undefined>;

  constructor(
    readonly room: Room,
    { store, quiz }: Bench,
  ) {
    this.store = store;
    this.session = room.session;
    this.quiz = quiz;
    this.showing = new Showing(store, this.quiz);
    this.player = new Player(store, this.showing);
    const tools = computed(() => {
      const [game, puzzle] = [this.game.value, store.puzzle.value];
      return (puzzle && game.toolsFor?.(puzzle)) ?? game.tools;
    });
    this.hand = new Hand(tools, store, this.showing);
    const listings = computed(() => this.game.value.listings);
    this.walk = new Walk(listings, this.showing, (step) => this.player.seek(step));
    this.picture = pictureOf(this);
    this.rival = rivalOf(this);
    // Another board, or another size, is shown whole.
    computed(() => `${store.opening.value} ${this.showing.view.value.size}`).subscribe(() => {
      this.lens.fit();
      this.lens.hold();
    });
    // An error is never out of sight.
    store.error.subscribe((error) => {
      if (error) this.tab.value = "input";
    });
  }

  readonly guessCell = ({ row, column }: Point): void => this.quiz.type([row, column].map(shownIndex).map(String));

  readonly showBestLaunch = (): void => {
    this.lens.hold();
    if (this.player.canSeek.peek()) this.store.look({ launch: undefined });
  };
}

const made = new WeakMap<Bench, Desk>();

/** The view model of a place. It is made on first use, and keeps its state while the user is elsewhere. */
export function deskAt(room: Room, name: BenchName): Desk {
  const bench = room.session.benches[name];
  const desk = made.get(bench) ?? new Desk(room, bench);
  made.set(bench, desk);
  return desk;
}
