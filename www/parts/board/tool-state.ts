// Tracks the selected tool and applies it to the document.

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

const CHOOSE_TOOL_HINT: Phrase = { en: "Pick a tool to draw.", ko: "그리려면 도구를 고르세요." };

export class ToolState {
  readonly #chosen = signal<string>();
  /** The document on which the tool last rejected an action. The tool's error hint is shown until it changes. */
  readonly #rejectedOn = signal<Doc>();

  /** The selected tool, or the first tool if none is selected. */
  readonly tool = computed(() => {
    const [id, tools] = [this.#chosen.value, this.tools.value];
    return tools.find((tool) => tool.id === id) ?? tools[0] ?? PAN;
  });
  readonly isToolSelected = computed(() => this.tool.value.id === this.#chosen.value);
  /** The tool to highlight in the palette. On a touch screen there is none until the user selects one. */
  readonly shownTool = computed(() => (this.isToolSelected.value || !isTouch.value ? this.tool.value : undefined));
  readonly hint = computed(() => {
    const tool = this.shownTool.value;
    return localize(
      (this.#rejectedOn.value === this.store.doc.value && tool?.errorHint) || (tool?.hint ?? CHOOSE_TOOL_HINT),
    );
  });

  constructor(
    readonly tools: ReadonlySignal<Tool[]>,
    private readonly store: DocumentStore,
    private readonly results: GameResults,
  ) {
    // A puzzle asks the user to draw, so select its first tool even on a touch screen.
    store.puzzle.subscribe((puzzle) => this.choose(puzzle && tools.peek().find((tool) => tool !== PAN)));
  }

  /** Selects a tool. With no argument, it clears the selection. */
  choose(tool?: Tool): void {
    this.#chosen.value = tool?.id;
    this.#rejectedOn.value = undefined;
  }

  chooseByKey(code: string): boolean {
    const next = this.tools.peek().find(({ keys }) => keys.includes(code));
    if (next) this.choose(next);
    return next !== undefined;
  }

  isOnBoard(at: Point): boolean {
    return isOnBoard(at, this.results.view.peek().size);
  }

  /** Starts a stroke. Returns undefined if the tool does not act on cells, or if the board does not match its text. */
  begin(start: Point, tool = this.tool.peek()): Stroke | undefined {
    const token = {};
    const stroke = this.store.isStale.peek() ? undefined : tool.begin?.(start, this.#context(token));
    const cancel = (): void => {
      this.store.abandon(token);
      stroke?.cancel?.();
    };
    return stroke && { ...stroke, cancel };
  }

  /** Passes an arrow key to the selected tool, and returns whether that tool uses arrow keys. */
  steer(direction: Direction): boolean {
    const { steer } = this.tool.peek();
    if (!this.store.isStale.peek()) steer?.(direction, this.#context({}));
    return steer !== undefined;
  }

  #context(token: object): ToolContext {
    const { store, results } = this;
    this.#rejectedOn.value = undefined;
    return {
      replay: results.replay.peek(),
      step: (results.replay.peek() ? results : store).step.peek(),
      schedule: () => results.view.peek().schedule,
      piece: () => results.view.peek().piece,
      valueAt: (at) => valueAt(results.view.peek(), at),
      edit: (action) => store.edit(action, token),
      launch: (launch) => store.select({ launch }),
      goTo: (step) => store.goTo(step),
      showErrorHint: () => (this.#rejectedOn.value = store.doc.peek()),
      notifyLoss: (what) => notifyLoss(store, () => localize(what)),
    };
  }
}

/** Tells the user what the latest edit removed, and offers to undo it. */
export function notifyLoss(store: DocumentStore, text: () => string): void {
  notify({ text, isBrief: true, action: { label: () => common.undo, run: store.undo } });
}

/** What the input handlers need to edit a board. If `pick` is set, a click calls it instead of using the tool. */
export interface EditableBoard {
  viewState: ViewState;
  toolState: ToolState;
  pick?: (at: Point) => void;
}

export const beginStroke = ({ toolState, pick }: EditableBoard, start: Point): Stroke | undefined =>
  pick && toolState.tool.peek() !== PAN ? { end: pick } : toolState.begin(start);
