// What a game's data view is made of.

import type { ComponentChildren, VNode } from "preact";
import { isOnBoard, samePoint } from "../../engine/grid";
import type { CaseView, Point, Replay } from "../../engine/types";
import { shownIndex } from "../../ui/counting";
import { clamp } from "../board/camera";
import type { Lighting } from "../board/view-state";
import "./data.css";

export interface DataProps {
  view: CaseView;
  /** Absent while there is no launch to show. */
  replay?: Replay;
  step: number;
  /** The marks of the step's lines that have yet to run. */
  pending: string[];
  /** One of the game's structures; without it, all. */
  only?: string;
  lighting: Lighting;
}

export function Structures({ only, all }: { only?: string; all: Record<string, VNode | undefined> }): VNode {
  return <>{only ? all[only] : Object.values(all)}</>;
}

/** The most rows and columns of an array shown. */
const WINDOW = 10;

interface ChipProps extends ReturnType<Lighting> {
  isLit?: boolean;
  tag?: string;
  children: ComponentChildren;
}

/** An entry of a list. */
export function Chip({ isLit, tag, children, ...handlers }: ChipProps): VNode {
  return (
    <li>
      <button type="button" class="entry" aria-current={isLit} {...handlers}>
        {children}
        {tag && <small>{tag}</small>}
      </button>
    </li>
  );
}

interface WindowProps {
  label: string;
  size: number;
  around: Point;
  valueAt: (at: Point) => number;
  lighting: Lighting;
}

/** The part of a two-dimensional array, ring included, that is round a cell. */
export function ArrayWindow({ label, size, around, valueAt, lighting }: WindowProps): VNode {
  const span = (middle: number): number[] => {
    const length = Math.min(size + 2, WINDOW);
    return Array.from({ length }, (_, index) => clamp(middle - WINDOW / 2, 0, size + 2 - length) + index);
  };
  const cell = (at: Point): VNode => (
    <td
      key={at.column}
      class={isOnBoard(at, size) ? (valueAt(at) === 0 ? "muted" : "filled") : "ring"}
      aria-current={samePoint(at, around)}
      {...lighting(() => [at])}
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
          {span(around.column).map((column) => (
            <th key={column} scope="col">
              {shownIndex(column)}
            </th>
          ))}
        </tr>
        {span(around.row).map((row) => (
          <tr key={row}>
            <th scope="row">{shownIndex(row)}</th>
            {span(around.column).map((column) => cell({ row, column }))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
