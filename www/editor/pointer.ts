// Mouse, pen and touch on the board: one pointer uses the tool; two, or another button, move the view.
import type { CanvasHTMLAttributes } from "preact";
import { cellUnder, cursor, moveView } from "../board/state";
import { samePoint } from "../engine/replay";
import type { Point } from "../generated/core";
import { isWide } from "../ui/media";
import { usesKeyboard } from "./keyboard";
import { beginStroke, type Stroke, valueAt } from "./strokes";
import { tool } from "./tools";

type Spot = [x: number, y: number];

const pressed = new Map<number, Spot>();
let stroke: Stroke | undefined;
let lastCell: Point | undefined;

function spotOf(event: MouseEvent): Spot {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  return [event.clientX - box.left, event.clientY - box.top];
}

/** The middle of the pressed pointers, and how far apart they are. */
function grip(): { middle: Spot; spread: number } {
  const [first = [0, 0], second = first] = pressed.values();
  return {
    middle: [(first[0] + second[0]) / 2, (first[1] + second[1]) / 2],
    spread: Math.hypot(first[0] - second[0], first[1] - second[1]),
  };
}

function follow(spot: Spot): void {
  const cell = cellUnder(...spot);
  if (!cell || samePoint(cell, lastCell)) return;
  lastCell = cell;
  usesKeyboard.value = false;
  cursor.value = valueAt(cell) === undefined ? undefined : cell;
  stroke?.move?.(cell);
}

function release(event: PointerEvent): void {
  pressed.delete(event.pointerId);
  if (event.type === "pointercancel") stroke?.cancel?.();
  else if (lastCell) stroke?.end?.(lastCell);
  stroke = undefined;
}

export const pointerHandlers: CanvasHTMLAttributes<HTMLCanvasElement> = {
  onPointerDown(event) {
    event.currentTarget.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, spotOf(event));
    stroke?.cancel?.();
    stroke = undefined;
    lastCell = undefined;
    follow(spotOf(event));
    if (pressed.size === 1 && event.button === 0 && tool.peek() !== "pan" && lastCell) stroke = beginStroke(lastCell);
  },
  onPointerMove(event) {
    if (stroke || !pressed.has(event.pointerId)) {
      if (stroke) pressed.set(event.pointerId, spotOf(event));
      follow(spotOf(event));
      return;
    }
    const before = grip();
    pressed.set(event.pointerId, spotOf(event));
    const { middle, spread } = grip();
    moveView(spread && before.spread ? spread / before.spread : 1, before.middle, [
      middle[0] - before.middle[0],
      middle[1] - before.middle[1],
    ]);
  },
  onPointerUp: release,
  onPointerCancel: release,
  onPointerLeave(event) {
    lastCell = undefined;
    // After a tap the cell stays chosen, since a finger cannot hover.
    if (event.pointerType === "mouse" && !usesKeyboard.peek()) cursor.value = undefined;
  },
  onContextMenu: (event) => event.preventDefault(),
  onWheel(event) {
    // Where the page scrolls, the plain wheel is left to it.
    if (!isWide.peek() && !event.ctrlKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    moveView(Math.exp(-Math.max(-100, Math.min(pixels * (event.ctrlKey ? 3 : 1), 100)) / 400), spotOf(event));
  },
};
