// The tool in hand, and its use on the document.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { isOnBoard, valueAt } from "../../engine/grid";
import type { Direction, Doc, Phrase, Point } from "../../engine/types";
import { common } from "../../ui/common";
import { say } from "../../ui/language";
import { isTouch } from "../../ui/media";
import { notify } from "../../ui/notices";
import type { Showing } from "../../work/showing";
import type { Store } from "../../work/store";
import type { Lens } from "./lens";
import { PAN, type Stroke, type Surface, type Tool } from "./tools";

const PICK_UP: Phrase = { en: "Pick a tool to draw.", ko: "그리려면 도구를 고르세요." };

export class Hand {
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
    return say((this.#refused.value === this.store.doc.value && tool?.refusal) || (tool?.hint ?? PICK_UP));
  });

  constructor(
    readonly tools: ReadonlySignal<Tool[]>,
    private readonly store: Store,
    private readonly showing: Showing,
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
    return isOnBoard(at, this.showing.view.peek().size);
  }

  /** Nothing if the tool in hand is not one that is used on cells, or the board is stale. */
  begin(start: Point, tool = this.tool.peek()): Stroke | undefined {
    const token = {};
    const stroke = this.store.isStale.peek() ? undefined : tool.begin?.(start, this.#surface(token));
    const cancel = (): void => {
      this.store.abandon(token);
      stroke?.cancel?.();
    };
    return stroke && { ...stroke, cancel };
  }

  /** Returns whether the tool in hand takes the arrow keys. */
  steer(direction: Direction): boolean {
    const { steer } = this.tool.peek();
    if (!this.store.isStale.peek()) steer?.(direction, this.#surface({}));
    return steer !== undefined;
  }

  #surface(token: object): Surface {
    const { store, showing } = this;
    this.#refused.value = undefined;
    return {
      replay: showing.replay.peek(),
      step: (showing.replay.peek() ? showing : store).step.peek(),
      schedule: () => showing.view.peek().schedule,
      valueAt: (at) => valueAt(showing.view.peek(), at),
      edit: (action) => store.edit(action, token),
      launch: (launch) => store.look({ launch }),
      goTo: (step) => store.goTo(step),
      refuse: () => (this.#refused.value = store.doc.peek()),
      tellLoss: (what) => tellLoss(store, () => say(what)),
    };
  }
}

/** Says what the latest edit took away, and offers to undo it. */
export function tellLoss(store: Store, text: () => string): void {
  notify({ text, isBrief: true, action: { label: () => common.undo, run: store.undo } });
}

/** A board that can be drawn on. With `pick`, a click picks a cell rather than using the tool. */
export interface Easel {
  lens: Lens;
  hand: Hand;
  pick?: (at: Point) => void;
}

export const beginStroke = ({ hand, pick }: Easel, start: Point): Stroke | undefined =>
  pick && hand.tool.peek() !== PAN ? { end: pick } : hand.begin(start);
