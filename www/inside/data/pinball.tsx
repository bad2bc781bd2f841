import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { lighting } from "../../board/state";
import { view } from "../../document/analysis";
import {
  ARROWS,
  cellIndex,
  cellPoint,
  DIRECTIONS,
  eventsAt,
  findEvent,
  frameAt,
  isOnBoard,
  showPoint,
} from "../../engine/replay";
import { deflections, type Point, type Replay } from "../../generated/core";
import { common, SHAPES } from "../../messages/common";
import { messages } from "../../messages/language";
import { step } from "../../player/player";
import { WALL } from "../lines";

import { ArrayWindow, Entry } from "./parts";

const t = messages(
  {
    table: "Direction table",
    moving: "moving",
    ring: "Board inside its ring of 5s",
    wormholes: "Wormhole table",
    none: "none",
  },
  {
    table: "방향 표",
    moving: "진행",
    ring: "5번 블록으로 둘러싼 보드",
    wormholes: "웜홀 표",
    none: "없음",
  },
);

function cellsHolding(value: number, most: number): Point[] {
  const { cells, size } = view.value;
  const found: Point[] = [];
  for (let index = cells.indexOf(value); index >= 0 && found.length < most; index = cells.indexOf(value, index + 1))
    found.push(cellPoint(index, size));
  return found;
}

const wormholes = computed(() =>
  [6, 7, 8, 9, 10].map((number) => ({ number, ends: cellsHolding(number, 2) })).filter(({ ends }) => ends.length > 0),
);

export function PinballData({ run }: { run: Replay }): VNode {
  const { cells, size } = view.value;
  const events = eventsAt(run, step.value);
  const [moved, bounce, teleport] = [
    findEvent(events, "moved"),
    findEvent(events, "bounced"),
    findEvent(events, "teleported"),
  ];
  const table = deflections();
  const shapes = SHAPES.slice(1);
  return (
    <>
      <table class="array" data-testid="direction-table">
        <caption>{t.table}</caption>
        <tbody>
          <tr>
            <th scope="col">{t.moving}</th>
            {shapes.map((shape, block) => (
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
              {shapes.map((shape, block) => {
                const to = table[4 * block + d] ?? 0;
                return (
                  <td
                    key={shape}
                    aria-current={bounce?.block === block + 1 && moved?.direction === direction}
                    {...lighting(() => cellsHolding(block + 1, 400))}
                  >
                    {to} {ARROWS[DIRECTIONS[to] ?? "right"]}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <h3>
        {t.wormholes}
        {wormholes.value.length === 0 && `: ${t.none}`}
      </h3>
      <ul class="chips">
        {wormholes.value.map(({ number, ends }) => (
          <Entry key={number} cells={ends} isLit={teleport?.wormhole === number}>
            <b>{number}</b> {ends.map(showPoint).join(" ↔ ")}
          </Entry>
        ))}
      </ul>
      <ArrayWindow
        label={t.ring}
        around={frameAt(run, step.value).entered}
        valueAt={(at) => (isOnBoard(at, size) ? (cells[cellIndex(at, size)] ?? 0) : WALL)}
      />
    </>
  );
}
