// Editing without a pointer: a cursor on the board, and steering.
import { computed, signal } from "@preact/signals";
import type { CanvasHTMLAttributes } from "preact";
import { bringIntoView, cursor } from "../board/state";
import { view } from "../document/analysis";
import { applyEdit } from "../document/store";
import { neighbour, showPoint } from "../engine/replay";
import type { Direction } from "../generated/core";
import { messages } from "../messages/language";
import { beginStroke, steer, valueAt } from "./strokes";
import { tool, toolText } from "./tools";

const t = messages({ empty: "empty" }, { empty: "빈칸" });

const ARROW_KEYS: Record<string, Direction> = {
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowUp: "up",
};

/** The arrow keys move the cursor, rather than the replay. */
export const usesKeyboard = signal(false);

/** The cell under the keyboard's cursor, for screen readers. */
export const cursorText = computed(() => {
  const [at, { game }] = [cursor.value, view.value];
  if (!usesKeyboard.value || !at) return "";
  const value = valueAt(at) ?? 0;
  const { apple, hole, wormhole } = toolText.name;
  const piece = value < 0 ? hole : value > 5 ? `${wormhole} ${value}` : toolText.block(String(value));
  return `${showPoint(at)} ${value === 0 ? t.empty : game === "snake" ? apple : piece}`;
});

function showCursor(): void {
  const at = cursor.peek();
  usesKeyboard.value = true;
  if (!at || valueAt(at) === undefined) cursor.value = { row: 1, column: 1 };
}

export const keyboardHandlers: CanvasHTMLAttributes<HTMLCanvasElement> = {
  onFocus: (event) => event.currentTarget.matches(":focus-visible") && showCursor(),
  onBlur: () => (usesKeyboard.value = false),
};

/** Returns whether the key was one of the board's. */
export function pressOnBoard({ code, shiftKey, target }: KeyboardEvent): boolean {
  const arrow = ARROW_KEYS[code];
  if (arrow && tool.peek() === "steer") {
    steer(arrow);
    return true;
  }
  if (!(target instanceof HTMLCanvasElement)) return false;
  const at = cursor.peek();
  if (!usesKeyboard.peek() || !at) {
    const wakes = ["Enter", "ArrowUp", "ArrowDown"].includes(code);
    if (wakes) showCursor();
    return wakes;
  }
  if (arrow) {
    const to = neighbour(at, arrow);
    const stroke = shiftKey ? beginStroke(at) : undefined;
    stroke?.move?.(to);
    stroke?.end?.(to);
    if (valueAt(to) !== undefined && !(shiftKey && tool.peek() === "launch")) cursor.value = to;
    bringIntoView(to);
  } else if (code === "Enter" || code === "NumpadEnter") beginStroke(at).end?.(at);
  else if (code === "Delete" || code === "Backspace") applyEdit({ paint: { from: at, to: at, value: 0 } });
  else if (code === "Escape") usesKeyboard.value = false;
  else return false;
  return true;
}
