// The zoom, cursor and highlights of a board. None of this is saved or can be undone.

import { type ReadonlySignal, signal } from "@preact/signals";
import type { Point } from "../../engine/types";
import { type Camera, centreX, centreY, FITTED, type Focus, inPane, refocus } from "./camera";
import type { Span } from "./picture";
import type { CanvasPoint } from "./shapes";

/** Each key press or click zooms by this factor, which is a clear change that does not lose the user's place. */
const ZOOM_STEP = 1.5;

/** Creates event handlers that highlight some cells while their element is hovered or focused. */
export type HighlightHandlers = (
  cells: () => Point[],
) => Record<"onPointerEnter" | "onPointerLeave" | "onFocusIn" | "onFocusOut", () => void>;

export class ViewState {
  readonly #focus = signal(FITTED);
  readonly #cursor = signal<Point>();
  readonly #usesKeyboard = signal(false);
  readonly #highlighted = signal<Span[]>([]);
  readonly #selectedCell = signal<Point>();

  readonly focus: ReadonlySignal<Focus> = this.#focus;
  /** The cell under the pointer or the keyboard's cursor. */
  readonly cursor: ReadonlySignal<Point | undefined> = this.#cursor;
  /** Whether the arrow keys move the cursor instead of stepping through the replay. */
  readonly usesKeyboard: ReadonlySignal<boolean> = this.#usesKeyboard;
  /** Cells highlighted from outside the board, for example by hovering over a table. */
  readonly highlighted: ReadonlySignal<Span[]> = this.#highlighted;
  /** The cell that the pointer last paused or pressed on. It stays the same while the pointer passes over others. */
  readonly selectedCell: ReadonlySignal<Point | undefined> = this.#selectedCell;
  /** The board's camera, once it has been laid out. */
  readonly camera: { current?: Camera } = {};

  readonly highlightHandlers: HighlightHandlers = (cells) => {
    const [on, off] = [() => this.highlight(cells().map((at) => ({ at }))), () => this.highlight([])];
    return { onPointerEnter: on, onFocusIn: on, onPointerLeave: off, onFocusOut: off };
  };

  readonly fit = (): void => {
    this.#focus.value = FITTED;
  };

  readonly zoomIn = (): void => this.move(ZOOM_STEP);
  readonly zoomOut = (): void => this.move(1 / ZOOM_STEP);

  point(at: Point | undefined, usesKeyboard = false): void {
    this.#cursor.value = at;
    this.#usesKeyboard.value = usesKeyboard;
    if (usesKeyboard) this.selectCell(at);
  }

  selectCell(at?: Point): void {
    this.#selectedCell.value = at;
  }

  highlight(spans: Span[]): void {
    if (spans.length + this.#highlighted.peek().length > 0) this.#highlighted.value = spans;
  }

  /** Zooms by `factor` around a point on the canvas, and pans by `shift`. */
  move(factor: number, about?: CanvasPoint, shift: CanvasPoint = [0, 0]): void {
    const camera = this.camera.current;
    if (camera)
      this.#focus.value = refocus(
        camera,
        this.#focus.peek(),
        factor,
        about ? inPane(camera, about) : [camera.width / 2, camera.height / 2],
        shift,
      );
  }

  /** Centres the view on a cell if that cell is not visible. */
  bringIntoView({ row, column }: Point): void {
    const [camera, { zoom }] = [this.camera.current, this.#focus.peek()];
    // A frame without a cell in focus has (0, 0).
    if (!camera || zoom === 1 || row + column === 0) return;
    const [x, y] = [centreX(camera, column), centreY(camera, row)];
    if (Math.min(x, y) > camera.gutter && x < camera.width && y < camera.height) return;
    this.#focus.value = { zoom, x: (column - 0.5) / camera.size.columns, y: (row - 0.5) / camera.size.rows };
  }
}
