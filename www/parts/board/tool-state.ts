// The tool in hand, and its use on the document.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { isOnBoard, valueAt } from "../../engine/grid";
import type { Direction, Doc, Phrase, Point } from "../../engine/types";
import { common } from "../../ui/common";
import { localize } from "../../ui/language";
import { isTouch } from "../../ui/media";
import { notify } from "../../ui/notices";
import type { GameResults } from "../../work/game-results";
import type { DocumentStore } from "../../work/store";
import { PAN, type Stroke, type Tool, type ToolContext } from "./tools";
import type { ViewState } from "./view-state";

const PICK_UP: Phrase = { en: "Pick a tool to draw.", ko: "그리려면 도구를 고르세요." };

export class ToolState {
  readonly #chosen = signal<string>();
  /** The board that the tool refused to work on. */
  readonly #refused = signal<Doc>();

  /** A mouse has the first tool without choosing it. */
  readonly tool = computed(() => {
    const [id, tools] = [this.#chosen.value, this.tools.value];
    return tools.find((tool) => tool.id === id) ?? tools[0] ?? PAN;
  });
  readonly isHolding = computed(() => this.tool.value.id === this.#chosen.value);
  /** The tool that the user's main pointer has. */
  readonly shownTool = computed(() => (this.isHolding.value || !isTouch.value ? this.tool.value : undefined));
  readonly hint = computed(() => {
    const tool = this.shownTool.value;
    return localize((this.#refused.value === this.store.doc.value && tool?.refusedHint) || (tool?.hint ?? PICK_UP));
  });

  constructor(
    readonly tools: ReadonlySignal<Tool[]>,
    private readonly store: DocumentStore,
    private readonly results: GameResults,
  ) {
    // A puzzle tells the player to draw, so even a finger starts with its first tool.
    store.puzzle.subscribe((puzzle) => this.choose(puzzle && tools.peek().find((tool) => tool !== PAN)));
  }

  /** Picks a tool up, or puts it down. */
  choose(tool?: Tool): void {
    this.#chosen.value = tool?.id;
    this.#refused.value = undefined;
  }

  chooseByKey(code: string): boolean {
    const next = this.tools.peek().find(({ keys }) => keys.includes(code));
    if (next) this.choose(next);
    return next !== undefined;
  }

  isOnBoard(at: Point): boolean {
    return isOnBoard(at, this.results.view.peek().size);
  }

  /** Nothing if the tool in hand is not one that is used on cells, or the board is stale. */
  begin(start: Point, tool = this.tool.peek()): Stroke | undefined {
    const token = {};
    const stroke = this.store.isStale.peek() ? undefined : tool.begin?.(start, this.#context(token));
    const cancel = (): void => {
      this.store.abandon(token);
      stroke?.cancel?.();
    };
    return stroke && { ...stroke, cancel };
  }

  /** Returns whether the tool in hand takes the arrow keys. */
  steer(direction: Direction): boolean {
    const { steer } = this.tool.peek();
    if (!this.store.isStale.peek()) steer?.(direction, this.#context({}));
    return steer !== undefined;
  }

  #context(token: object): ToolContext {
    const { store, results } = this;
    this.#refused.value = undefined;
    return {
      replay: results.replay.peek(),
      step: (results.replay.peek() ? results : store).step.peek(),
      schedule: () => results.view.peek().schedule,
      valueAt: (at) => valueAt(results.view.peek(), at),
      edit: (action) => store.edit(action, token),
      launch: (launch) => store.look({ launch }),
      goTo: (step) => store.goTo(step),
      refuse: () => (this.#refused.value = store.doc.peek()),
      notifyLoss: (what) => notifyLoss(store, () => localize(what)),
    };
  }
}

/** Says what the latest edit took away, and offers to undo it. */
export function notifyLoss(store: DocumentStore, text: () => string): void {
  notify({ text, isBrief: true, action: { label: () => common.undo, run: store.undo } });
}

/** A board that can be drawn on. With `pick`, a click picks a cell rather than using the tool. */
export interface EditableBoard {
  viewState: ViewState;
  toolState: ToolState;
  pick?: (at: Point) => void;
}

export const beginStroke = ({ toolState, pick }: EditableBoard, start: Point): Stroke | undefined =>
  pick && toolState.tool.peek() !== PAN ? { end: pick } : toolState.begin(start);
