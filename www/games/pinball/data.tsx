import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { core } from "../../engine/core";
import { ARROWS, cellPoint, DIRECTIONS, valueAt } from "../../engine/grid";
import { eventsAt, findEvent, frameAt } from "../../engine/replay";
import type { CaseView, Point } from "../../engine/types";
import { ArrayWindow, Chip, type DataProps, Structures } from "../../parts/code/data";
import { common } from "../../ui/common";
import { showPoint } from "../../ui/counting";
import { messages } from "../../ui/language";
import { SQUARE, WORMHOLES } from "./cells";

/** Hovering over the table highlights at most this many blocks, so that it stays fast on a large board. */
const MAX_HIGHLIGHTED_CELLS = 400;

const t = messages(
  {
    table: "Direction table",
    moving: "moving",
    ring: "The board’s array, with the wall as a border of 5s",
    wormholes: "Wormhole table",
    none: "none",
  },
  {
    table: "방향 테이블",
    moving: "진행 방향",
    ring: "맵 배열 (테두리는 5번 블록)",
    wormholes: "웜홀 테이블",
    none: "없음",
  },
);

const SHAPES = ["◣", "◤", "◥", "◢", "■"];

function cellsHolding({ cells, size }: CaseView, value: number, most: number): Point[] {
  const found: Point[] = [];
  for (let index = cells.indexOf(value); index >= 0 && found.length < most; index = cells.indexOf(value, index + 1))
    found.push(cellPoint(index, size));
  return found;
}

export function Data({ view, replay, step, pending, only, highlightHandlers }: DataProps): VNode {
  const wormholes = useMemo(
    () =>
      WORMHOLES.map((number) => ({ number, ends: cellsHolding(view, number, 2) })).filter(
        ({ ends }) => ends.length > 0,
      ),
    [view],
  );
  const events = replay && !pending.includes("turn") && !pending.includes("teleport") ? eventsAt(replay, step) : [];
  const [moved, bounce, teleport] = [
    findEvent(events, "moved"),
    findEvent(events, "bounced"),
    findEvent(events, "teleported"),
  ];
  const turns = useMemo(() => core.table(view.game), [view.game]);
  const table = (
    <table class="array" data-testid="direction-table">
      <caption>{t.table}</caption>
      <tbody>
        <tr>
          <th scope="col">{t.moving}</th>
          {SHAPES.map((shape, block) => (
            <th key={shape} scope="col">
              {block + 1}
              {shape}
            </th>
          ))}
        </tr>
        {DIRECTIONS.map((direction, d) => (
          <tr key={direction}>
            <th scope="row" aria-label={common.direction[direction]}>
              {d} {ARROWS[direction]}
            </th>
            {SHAPES.map((shape, block) => {
              const to = turns[4 * block + d] ?? 0;
              return (
                <td
                  key={shape}
                  aria-current={bounce?.block === block + 1 && moved?.direction === direction}
                  {...highlightHandlers(() => cellsHolding(view, block + 1, MAX_HIGHLIGHTED_CELLS))}
                >
                  {to} {ARROWS[DIRECTIONS[to] ?? "right"]}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
  const pairs = (
    <>
      <h3>
        {t.wormholes}
        {wormholes.length === 0 && `: ${t.none}`}
      </h3>
      <ul class="chips">
        {wormholes.map(({ number, ends }) => (
          <Chip key={number} {...highlightHandlers(() => ends)} isHighlighted={teleport?.wormhole === number}>
            <b>{number}</b> {ends.map(showPoint).join(" ↔ ")}
          </Chip>
        ))}
      </ul>
    </>
  );
  const array = replay && (
    <ArrayWindow
      label={t.ring}
      size={view.size}
      highlightHandlers={highlightHandlers}
      around={frameAt(replay, step).entered}
      valueAt={(at) => valueAt(view, at) ?? SQUARE}
    />
  );
  return <Structures only={only} all={{ table, pairs, array }} />;
}
