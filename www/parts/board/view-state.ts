// What the user sees of the board, as opposed to what is on it. None of it is saved or undone.

import { type ReadonlySignal, signal } from "@preact/signals";
import type { Point } from "../../engine/types";
import { type Camera, centreX, centreY, FITTED, type Focus, refocus } from "./camera";
import type { Span } from "./picture";
import type { CanvasPoint } from "./shapes";

/** Event handlers that light some cells while their element is pointed at or focused. */
export type Lighting = (
  cells: () => Point[],
) => Record<"onPointerEnter" | "onPointerLeave" | "onFocusIn" | "onFocusOut", () => void>;

export class ViewState {
  readonly #focus = signal(FITTED);
  readonly #cursor = signal<Point>();
  readonly #usesKeyboard = signal(false);
  readonly #lit = signal<Span[]>([]);
  readonly #held = signal<Point>();

  readonly focus: ReadonlySignal<Focus> = this.#focus;
  /** The cell under the pointer or the keyboard's cursor. */
  readonly cursor: ReadonlySignal<Point | undefined> = this.#cursor;
  /** The arrow keys move the cursor, rather than the replay. */
  readonly usesKeyboard: ReadonlySignal<boolean> = this.#usesKeyboard;
  /** Cells lit from outside the board, as by pointing at a table. */
  readonly lit: ReadonlySignal<Span[]> = this.#lit;
  /** The cell that the pointer last rested or pressed on. It stays while the pointer travels over others. */
  readonly held: ReadonlySignal<Point | undefined> = this.#held;
  /** The board's camera, once it has been laid out. */
  readonly camera: { current?: Camera } = {};

  readonly lighting: Lighting = (cells) => {
    const [on, off] = [() => this.light(cells().map((at) => ({ at }))), () => this.light([])];
    return { onPointerEnter: on, onFocusIn: on, onPointerLeave: off, onFocusOut: off };
  };

  readonly fit = (): void => {
    this.#focus.value = FITTED;
  };

  point(at: Point | undefined, usesKeyboard = false): void {
    this.#cursor.value = at;
    this.#usesKeyboard.value = usesKeyboard;
    if (usesKeyboard) this.hold(at);
  }

  hold(at?: Point): void {
    this.#held.value = at;
  }

  light(spans: Span[]): void {
    if (spans.length + this.#lit.peek().length > 0) this.#lit.value = spans;
  }

  /** Zooms by `factor` about a spot on the canvas, and shifts the board. */
  move(factor: number, about?: CanvasPoint, shift: CanvasPoint = [0, 0]): void {
    const camera = this.camera.current;
    if (camera)
      this.#focus.value = refocus(
        camera,
        this.#focus.peek(),
        factor,
        about ?? [camera.width / 2, camera.height / 2],
        shift,
      );
  }

  /** Centres the view on a cell that is out of it. */
  bringIntoView({ row, column }: Point): void {
    const [camera, { zoom }] = [this.camera.current, this.#focus.peek()];
    if (!camera || zoom === 1) return;
    const [x, y] = [centreX(camera, column), centreY(camera, row)];
    if (Math.min(x, y) > camera.gutter && x < camera.width && y < camera.height) return;
    this.#focus.value = { zoom, x: (column - 0.5) / camera.size, y: (row - 0.5) / camera.size };
  }
}
