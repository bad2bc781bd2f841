// The interface of a palette tool, and the tools that every game shares.
import type { Signal } from "@preact/signals";
import type { Direction, Edit, Launch, Phrase, Point, Replay, Schedule } from "../../engine/types";
import type { Shape } from "../../ui/icons";

/** One use of a tool from press to release, in cell coordinates. Mouse, touch and keyboard input all use it. */
export interface Stroke {
  move?(to: Point): void;
  end?(at: Point): void;
  /** Reverts effects other than edits, for example when the stroke turns out to be the first finger of a pinch. */
  cancel?(): void;
}

/** What a tool can read and change during one stroke. */
export interface ToolContext {
  readonly replay?: Replay;
  readonly step: number;
  schedule(): Schedule;
  /** The piece that the input places, if it places one. */
  piece(): Launch | undefined;
  valueAt(at: Point): number | undefined;
  /** Applies an edit and returns whether the rules allowed it. All edits of a stroke are undone together. */
  edit(action: Edit): boolean;
  launch(launch?: Launch): void;
  goTo(step: number): void;
  /** Tells the user why the tool did nothing. */
  refuse(why: Phrase): void;
  /** Tells the user that an edit removed something they may not have expected. */
  notifyLoss(what: Phrase): void;
}

export interface Tool {
  id: string;
  /** The tool's shortcut keys, as `KeyboardEvent.code` values. */
  keys: string[];
  name: Phrase;
  /** Shown beside the icon when the palette has no room for the name. */
  caption?: string;
  /** Tools with a group share one button with this name, until the user presses it. */
  group?: Phrase;
  icon: Shape;
  hint: Phrase;
  /** Replaces the hint while a text field has the keyboard, if the hint speaks of keys. */
  hintWhileTyping?: Phrase;
  /** For a tool that paints a number, the number that the user has chosen, and those that are allowed. */
  amount?: { chosen: Signal<number>; min: number; max: number; choices?: number[] };
  /** Starts a stroke. If a tool has no `begin`, dragging pans the view. */
  begin?(start: Point, context: ToolContext): Stroke;
  /** Handles the arrow keys while the tool is selected. */
  steer?(direction: Direction, context: ToolContext): void;
  /** Dragging with this tool chooses a direction, so Shift with an arrow key does not move the cursor. */
  isDirectional?: boolean;
}

export function paintStroke(value: number, start: Point, context: ToolContext): Stroke {
  let last = start;
  const move = (to: Point): void => {
    context.edit({ paint: { from: last, to, value } });
    last = to;
  };
  move(start);
  return { move };
}

export const painting = (value: number): Pick<Tool, "hint" | "begin"> => ({
  hint: { en: "Click a cell, or drag across several.", ko: "칸을 누르거나 여러 칸을 드래그하세요." },
  begin: (start, context) => paintStroke(value, start, context),
});

export const ERASE: Tool = {
  id: "erase",
  keys: ["KeyE", "Digit0"],
  name: { en: "Erase", ko: "지우개" },
  icon: { path: "M9 19h11M9 19l-5-5 9-9 7 7-7 7M8 10l7 7" },
  ...painting(0),
};

export const PAN: Tool = {
  id: "pan",
  keys: ["KeyM"],
  name: { en: "Move the view", ko: "화면 이동" },
  icon: { path: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3" },
  hint: { en: "Drag to move the view.", ko: "드래그해서 화면을 옮기세요." },
};

/** The icon of a round piece. */
export const ROUND = "M4 12a8 8 0 1 0 16 0a8 8 0 1 0-16 0z";
