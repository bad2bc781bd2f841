// The application-wide state: the games, the session and the open dialog.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { core } from "../../engine/core";
import type { Doc, GameId } from "../../engine/types";
import { Presenter } from "../../parts/player/presenter";
import { inputCountsFromZero } from "../../ui/counting";
import { localize } from "../../ui/language";
import { Session } from "../../work/session";
import { type Example, exampleToOpen, sceneDoc } from "./content";
import { type Game, type Games, lessonOfGame } from "./game";

/** The Share dialog shares `doc` if it is given, and otherwise whatever is on screen. */
export type OpenDialog = { kind: "boards" | "problem" | "help" } | { kind: "share"; doc?: Doc };

export class App {
  readonly ids: GameId[];
  readonly session: Session;
  readonly presenter = new Presenter();
  readonly showsScoreMap = signal(false);
  /** Makes the link of the recording that "My program" shows in place of a board. */
  readonly recordingLink = signal<() => string>();
  readonly #dialog = signal<OpenDialog>();

  readonly dialog: ReadonlySignal<OpenDialog | undefined> = this.#dialog;
  readonly gameNames = computed(
    () => Object.fromEntries(this.ids.map((id) => [id, localize(core.title(id))])) as Record<GameId, string>,
  );

  constructor(readonly games: Games) {
    this.ids = Object.keys(games) as GameId[];
    this.session = new Session({
      game: this.ids[0] as GameId,
      first: (game) => exampleToOpen(game, games[game].examples[0] as Example),
      scene: async ({ game, index }) => sceneDoc(game, await lessonOfGame(games[game]), index),
    });
    this.session.game.subscribe((game) => {
      inputCountsFromZero.value = games[game].header?.some(({ role }) => role === "piece-row") ?? false;
    });
    this.session.place.subscribe(this.closeDialog);
    addEventListener("popstate", this.closeDialog);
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
}
