// Keyboard control of the board: moving a cursor, using the selected tool, and steering.

import type { CanvasHTMLAttributes } from "preact";
import { neighbour } from "../../engine/grid";
import type { Direction } from "../../engine/types";
import { beginStroke, type EditableBoard } from "./tool-state";
import { ERASE } from "./tools";

const ARROW_KEYS: Record<string, Direction> = {
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowUp: "up",
};

function showCursor({ viewState, toolState }: EditableBoard): void {
  const at = viewState.cursor.peek();
  viewState.point(at && toolState.isOnBoard(at) ? at : { row: 1, column: 1 }, true);
}

export const focusHandlers = (editable: EditableBoard): CanvasHTMLAttributes<HTMLCanvasElement> => ({
  onFocus: (event) => event.currentTarget.matches(":focus-visible") && showCursor(editable),
  onBlur: () => editable.viewState.point(editable.viewState.cursor.peek()),
});

/** Handles a key press for the board. Returns whether the key was used. */
export function pressOnBoard(editable: EditableBoard, { code, shiftKey, target }: KeyboardEvent): boolean {
  const [{ viewState, toolState, pick }, arrow] = [editable, ARROW_KEYS[code]];
  if (arrow && toolState.steer(arrow)) return true;
  if (!(target instanceof HTMLCanvasElement)) return false;
  const at = viewState.cursor.peek();
  if (!viewState.usesKeyboard.peek() || !at) {
    const wakes = ["Enter", "ArrowUp", "ArrowDown"].includes(code);
    if (wakes) showCursor(editable);
    return wakes;
  }
  if (arrow) {
    const to = neighbour(at, arrow);
    const stroke = shiftKey ? beginStroke(editable, at) : undefined;
    stroke?.move?.(to);
    stroke?.end?.(to);
    if (toolState.isOnBoard(to) && !(shiftKey && toolState.tool.peek().isDirectional)) viewState.point(to, true);
    viewState.bringIntoView(to);
  } else if (code === "Enter" || code === "NumpadEnter") (pick ?? toolState.begin(at)?.end)?.(at);
  else if (code === "Delete" || code === "Backspace") toolState.begin(at, ERASE);
  else if (code === "Escape") viewState.point(at);
  else return false;
  return true;
}
