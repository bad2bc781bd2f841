// Tracks the selected tool and applies it to the document.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { isOnBoard, valueAt } from "../../engine/grid";
import type { Direction, Phrase, Point } from "../../engine/types";
import { common } from "../../ui/common";
import { isTyping } from "../../ui/focus";
import { localize } from "../../ui/language";
import { isTouch } from "../../ui/media";
import { notify } from "../../ui/notices";
import type { GameResults } from "../../work/game-results";
import type { DocumentStore } from "../../work/store";
import { PAN, type Stroke, type Tool, type ToolContext } from "./tools";
import type { ViewState } from "./view-state";

const CHOOSE_TOOL_HINT: Phrase = { en: "Pick a tool to draw on the board.", ko: "그리려면 도구를 고르세요." };

const explain = (why: Phrase): void => notify({ text: () => localize(why), isBrief: true });

export class ToolState {
  readonly #chosen = signal<string>();
  readonly #isGroupOpen = signal(false);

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
    return localize((isTyping.value && tool?.hintWhileTyping) || (tool?.hint ?? CHOOSE_TOOL_HINT));
  });
  /** Whether the tools of a group each have their own button. */
  readonly isGroupOpen: ReadonlySignal<boolean> = this.#isGroupOpen;

  constructor(
    readonly tools: ReadonlySignal<Tool[]>,
    private readonly store: DocumentStore,
    private readonly results: GameResults,
  ) {
    // Each board starts with its first tool. A puzzle asks the user to draw, so it selects one even on a touch screen.
    store.openKey.subscribe(() => {
      this.#isGroupOpen.value = store.puzzle.peek() !== undefined;
      this.choose(store.puzzle.peek() && tools.peek().find((tool) => tool !== PAN));
    });
  }

  /** Selects a tool. With no argument, it clears the selection. */
  choose(tool?: Tool): void {
    this.#chosen.value = tool?.id;
    if (tool?.group) this.#isGroupOpen.value = true;
  }

  isChosen(tool: Tool): boolean {
    return this.#chosen.value === tool.id;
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
    let remark: Phrase | undefined;
    return {
      replay: results.replay.peek(),
      step: (results.replay.peek() ? results : store).step.peek(),
      schedule: () => results.view.peek().schedule,
      piece: () => results.view.peek().piece,
      valueAt: (at) => valueAt(results.view.peek(), at),
      edit(action) {
        const edited = store.edit(action, token);
        // Every change to the board clears the notice, so it is shown again until the stroke ends.
        remark = edited?.remark ?? remark;
        if (remark) explain(remark);
        return edited !== undefined;
      },
      launch: (launch) => store.select({ launch }),
      goTo: (step) => store.goTo(step),
      refuse: explain,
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

/** A board without tools can only be pointed at and moved. */
export type PointedBoard = Omit<EditableBoard, "toolState"> & Partial<EditableBoard>;

export const beginStroke = ({ toolState, pick }: PointedBoard, start: Point): Stroke | undefined =>
  pick && toolState?.tool.peek() !== PAN ? { end: pick } : toolState?.begin(start);
