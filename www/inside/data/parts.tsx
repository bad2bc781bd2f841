import type { ComponentChildren, VNode } from "preact";
import { clamp } from "../../board/camera";
import { lighting } from "../../board/state";
import { view } from "../../document/analysis";
import { isOnBoard, samePoint } from "../../engine/replay";
import type { Point } from "../../generated/core";

/** The most rows and columns of an array shown. */
export const WINDOW = 10;

export function Entry({
  cells,
  isLit,
  tag,
  children,
}: {
  cells: Point[];
  isLit?: boolean;
  tag?: string;
  children: ComponentChildren;
}): VNode {
  return (
    <li>
      <button type="button" class="entry" aria-current={isLit} {...lighting(() => cells)}>
        {children}
        {tag && <small>{tag}</small>}
      </button>
    </li>
  );
}

/** The part of a two-dimensional array, ring included, that is round a cell. */
export function ArrayWindow({
  label,
  around,
  valueAt,
}: {
  label: string;
  around: Point;
  valueAt: (at: Point) => number;
}): VNode {
  const { size } = view.value;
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
              {column}
            </th>
          ))}
        </tr>
        {span(around.row).map((row) => (
          <tr key={row}>
            <th scope="row">{row}</th>
            {span(around.column).map((column) => cell({ row, column }))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
