// Building blocks for the Data tab, which shows a solution's data structures.

import type { ComponentChildren, VNode } from "preact";
import { isOnBoard, samePoint } from "../../engine/grid";
import type { CaseView, Point, Replay, Size } from "../../engine/types";
import { shownIndex } from "../../ui/counting";
import { clamp } from "../board/camera";
import type { HighlightHandlers } from "../board/view-state";
import "./data.css";

export interface DataProps {
  view: CaseView;
  /** Undefined while there is no launch to show. */
  replay?: Replay;
  step: number;
  /** The `@mark` names of the listing lines that have not yet run in this step. */
  pending: string[];
  /** The name of the one data structure to show. If it is not set, all are shown. */
  only?: string;
  highlightHandlers: HighlightHandlers;
}

export function Structures({ only, all }: { only?: string; all: Record<string, VNode | undefined> }): VNode {
  return <>{only ? all[only] : Object.values(all)}</>;
}

/** At most this many rows and columns of an array are shown, so that the table fits in the panel. */
const WINDOW_SIZE = 10;

interface ChipProps extends ReturnType<HighlightHandlers> {
  isHighlighted?: boolean;
  tag?: string;
  children: ComponentChildren;
}

/** One item of a list, such as a deque. */
export function Chip({ isHighlighted, tag, children, ...handlers }: ChipProps): VNode {
  return (
    <li>
      <button type="button" class="entry" aria-current={isHighlighted} {...handlers}>
        {children}
        {tag && <small>{tag}</small>}
      </button>
    </li>
  );
}

interface WindowProps {
  label: string;
  size: Size;
  around: Point;
  valueAt: (at: Point) => number;
  highlightHandlers: HighlightHandlers;
}

/** Shows the part of a two-dimensional array around one cell, including the ring of walls. */
export function ArrayWindow({ label, size, around, valueAt, highlightHandlers }: WindowProps): VNode {
  const span = (middle: number, cells: number): number[] => {
    const length = Math.min(cells + 2, WINDOW_SIZE);
    return Array.from({ length }, (_, index) => clamp(middle - WINDOW_SIZE / 2, 0, cells + 2 - length) + index);
  };
  const cell = (at: Point): VNode => (
    <td
      key={at.column}
      class={isOnBoard(at, size) ? (valueAt(at) === 0 ? "muted" : "filled") : "ring"}
      aria-current={samePoint(at, around)}
      {...highlightHandlers(() => [at])}
    >
      {valueAt(at)}
    </td>
  );
  return (
    <table class="array">
      <caption>{label}</caption>
      <tbody>
        <tr>
          <td />
          {span(around.column, size.columns).map((column) => (
            <th key={column} scope="col">
              {shownIndex(column)}
            </th>
          ))}
        </tr>
        {span(around.row, size.rows).map((row) => (
          <tr key={row}>
            <th scope="row">{shownIndex(row)}</th>
            {span(around.column, size.columns).map((column) => cell({ row, column }))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
