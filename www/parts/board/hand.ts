// The tool in hand, and its use on the document.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { isOnBoard, valueAt } from "../../engine/grid";
import type { Direction, Point } from "../../engine/types";
import { say } from "../../ui/language";
import type { Showing } from "../../work/showing";
import type { Store } from "../../work/store";
import type { Lens } from "./lens";
import { PAN, type Stroke, type Surface, type Tool } from "./tools";

export class Hand {
  readonly #chosen = signal<string>();
  readonly #wasRefused = signal(false);

  readonly tool = computed(() => {
    const [id, tools] = [this.#chosen.value, this.tools.value];
    return tools.find((tool) => tool.id === id) ?? tools[0] ?? PAN;
  });
  readonly hint = computed(() => say((this.#wasRefused.value && this.tool.value.refusal) || this.tool.value.hint));

  constructor(
    readonly tools: ReadonlySignal<Tool[]>,
    private readonly store: Store,
    private readonly showing: Showing,
  ) {
    // A puzzle, and what follows it, starts from its first tool.
    store.puzzle.subscribe(() => (this.#chosen.value = undefined));
  }

  choose({ id }: Tool): void {
    this.#chosen.value = id;
    this.#wasRefused.value = false;
  }

  chooseByKey(code: string): boolean {
    const next = this.tools.peek().find(({ keys }) => keys.includes(code));
    if (next) this.choose(next);
    return next !== undefined;
  }

  isOnBoard(at: Point): boolean {
    return isOnBoard(at, this.showing.view.peek().size);
  }

  /** Nothing if the tool in hand is not one that is used on cells. */
  begin(start: Point, tool = this.tool.peek()): Stroke | undefined {
    const token = {};
    const stroke = tool.begin?.(start, this.#surface(token));
    const cancel = (): void => {
      this.store.abandon(token);
      stroke?.cancel?.();
    };
    return stroke && { ...stroke, cancel };
  }

  /** Returns whether the tool in hand takes the arrow keys. */
  steer(direction: Direction): boolean {
    const { steer } = this.tool.peek();
    steer?.(direction, this.#surface({}));
    return steer !== undefined;
  }

  #surface(token: object): Surface {
    const { store, showing } = this;
    this.#wasRefused.value = false;
    return {
      replay: showing.replay.peek(),
      step: (showing.replay.peek() ? showing : store).step.peek(),
      valueAt: (at) => valueAt(showing.view.peek(), at),
      edit: (action) => store.edit(action, token),
      launch: (launch) => store.look({ launch }),
      goTo: (step) => store.goTo(step),
      refuse: () => (this.#wasRefused.value = true),
    };
  }
}

/** A board that can be drawn on. With `pick`, a click picks a cell rather than using the tool. */
export interface Easel {
  lens: Lens;
  hand: Hand;
  pick?: (at: Point) => void;
}

export const beginStroke = ({ hand, pick }: Easel, start: Point): Stroke | undefined =>
  pick && hand.tool.peek() !== PAN ? { end: pick } : hand.begin(start);
