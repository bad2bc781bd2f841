// Mouse, pen and touch input on the board. One pointer uses the selected tool. Two pointers, or a secondary mouse
// button, move the view.

import type { CanvasHTMLAttributes } from "preact";
import { isOnBoard, samePoint } from "../../engine/grid";
import type { Point } from "../../engine/types";
import { isWide } from "../../ui/media";
import { cellAt, clamp, inPane } from "./camera";
import type { CanvasPoint } from "./shapes";
import { beginStroke, type PointedBoard } from "./tool-state";
import type { Stroke } from "./tools";

function pointOfEvent(event: MouseEvent): CanvasPoint {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  return [event.clientX - box.left, event.clientY - box.top];
}

/** A pointer that stays still for this many milliseconds is pointing at a cell, not just passing over it. */
const HOVER_DELAY = 220;

export class Pointers {
  readonly #pressed = new Map<number, CanvasPoint>();
  #stroke: Stroke | undefined;
  #lastCell: Point | undefined;
  #hoverTimer: number | undefined;

  handlers(editable: PointedBoard): CanvasHTMLAttributes<HTMLCanvasElement> {
    const { viewState, toolState } = editable;
    return {
      onPointerDown: (event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        this.#pressed.set(event.pointerId, pointOfEvent(event));
        this.#stroke?.cancel?.();
        this.#stroke = this.#lastCell = undefined;
        const cell = this.#moveTo(editable, event);
        if (this.#pressed.size > 1 || event.button !== 0 || !cell) return;
        if (viewState.cursor.peek()) viewState.selectCell(cell);
        // A finger scrolls the page unless the user has selected a tool.
        if (event.pointerType !== "touch" || toolState?.isToolSelected.peek() || editable.pick)
          this.#stroke = beginStroke(editable, cell);
      },
      onPointerMove: (event) => {
        const [before, isPressed] = [this.#pinch(), this.#pressed.has(event.pointerId)];
        clearTimeout(this.#hoverTimer);
        if (isPressed) this.#pressed.set(event.pointerId, pointOfEvent(event));
        else
          this.#hoverTimer = window.setTimeout(
            () => viewState.selectCell(viewState.cursor.peek() ?? viewState.selectedCell.peek()),
            HOVER_DELAY,
          );
        if (this.#stroke || !isPressed) return void this.#moveTo(editable, event);
        const { middle, spread } = this.#pinch();
        const shift: CanvasPoint = [middle[0] - before.middle[0], middle[1] - before.middle[1]];
        viewState.move(spread && before.spread ? spread / before.spread : 1, before.middle, shift);
      },
      onPointerUp: (event) => this.#release(event),
      onPointerCancel: (event) => {
        this.#release(event);
        viewState.point(undefined);
      },
      onPointerLeave: (event) => {
        this.#lastCell = undefined;
        // After a tap the cell stays selected, because a finger cannot hover.
        if (event.pointerType === "mouse" && !viewState.usesKeyboard.peek()) viewState.point(undefined);
      },
      onContextMenu: (event) => event.preventDefault(),
      onWheel(event) {
        // In the narrow layout the page scrolls, so the wheel zooms only with Ctrl.
        if (!isWide.peek() && !event.ctrlKey) return;
        event.preventDefault();
        const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
        viewState.move(Math.exp(-clamp(pixels * (event.ctrlKey ? 3 : 1), -100, 100) / 400), pointOfEvent(event));
      },
    };
  }

  /** Returns the midpoint of the pressed pointers and the distance between them. */
  #pinch(): { middle: CanvasPoint; spread: number } {
    const [first = [0, 0], second = first] = this.#pressed.values();
    return {
      middle: [(first[0] + second[0]) / 2, (first[1] + second[1]) / 2],
      spread: Math.hypot(first[0] - second[0], first[1] - second[1]),
    };
  }

  /** Moves the cursor and the current stroke to the cell under the pointer, and returns that cell. */
  #moveTo({ viewState }: PointedBoard, event: MouseEvent): Point | undefined {
    const camera = viewState.camera.current;
    const cell = camera && cellAt(camera, ...inPane(camera, pointOfEvent(event)));
    if (!camera || !cell || samePoint(cell, this.#lastCell)) return cell;
    this.#lastCell = cell;
    viewState.point(isOnBoard(cell, camera.size) ? cell : undefined);
    this.#stroke?.move?.(cell);
    return cell;
  }

  #release(event: PointerEvent): void {
    const stroke = this.#stroke;
    this.#stroke = undefined;
    this.#pressed.delete(event.pointerId);
    if (event.type === "pointercancel") stroke?.cancel?.();
    else if (this.#lastCell) stroke?.end?.(this.#lastCell);
  }
}
