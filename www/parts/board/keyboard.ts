// Editing without a pointer: a cursor on the board, and steering.

import type { CanvasHTMLAttributes } from "preact";
import { neighbour } from "../../engine/grid";
import type { Direction } from "../../engine/types";
import { beginStroke, type Easel } from "./hand";
import { ERASE } from "./tools";

const ARROW_KEYS: Record<string, Direction> = {
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowUp: "up",
};

function showCursor({ lens, hand }: Easel): void {
  const at = lens.cursor.peek();
  lens.point(at && hand.isOnBoard(at) ? at : { row: 1, column: 1 }, true);
}

export const focusHandlers = (easel: Easel): CanvasHTMLAttributes<HTMLCanvasElement> => ({
  onFocus: (event) => event.currentTarget.matches(":focus-visible") && showCursor(easel),
  onBlur: () => easel.lens.point(easel.lens.cursor.peek()),
});

/** Returns whether the key was one of the board's. */
export function pressOnBoard(easel: Easel, { code, shiftKey, target }: KeyboardEvent): boolean {
  const [{ lens, hand, pick }, arrow] = [easel, ARROW_KEYS[code]];
  if (arrow && hand.steer(arrow)) return true;
  if (!(target instanceof HTMLCanvasElement)) return false;
  const at = lens.cursor.peek();
  if (!lens.usesKeyboard.peek() || !at) {
    const wakes = ["Enter", "ArrowUp", "ArrowDown"].includes(code);
    if (wakes) showCursor(easel);
    return wakes;
  }
  if (arrow) {
    const to = neighbour(at, arrow);
    const stroke = shiftKey ? beginStroke(easel, at) : undefined;
    stroke?.move?.(to);
    stroke?.end?.(to);
    if (hand.isOnBoard(to) && !(shiftKey && hand.tool.peek().isAimed)) lens.point(to, true);
    lens.bringIntoView(to);
  } else if (code === "Enter" || code === "NumpadEnter") (pick ?? hand.begin(at)?.end)?.(at);
  else if (code === "Delete" || code === "Backspace") hand.begin(at, ERASE);
  else if (code === "Escape") lens.point(at);
  else return false;
  return true;
}
