// The data that a solution keeps, as it stands after the step shown. Pointing at an entry lights its cell.
import { SHAPES } from "../messages/common";
import "./data.css";
import { computed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { clamp } from "../board/camera";
import { lighting } from "../board/state";
import { replay, view } from "../document/analysis";
import { nextTurn } from "../editor/turns";
import {
  ARROWS,
  bodyAt,
  cellIndex,
  cellPoint,
  DIRECTIONS,
  eventsAt,
  findEvent,
  frameAt,
  isOnBoard,
  lastStep,
  pointAt,
  samePoint,
  showPoint,
} from "../engine/replay";
import { deflections, type Point, type Replay } from "../generated/core";
import { common } from "../messages/common";
import { messages } from "../messages/language";
import { step } from "../player/player";
import { isHidden } from "../predict/state";
import { WALL } from "./lines";

const t = messages(
  {
    table: "Direction table",
    moving: "moving",
    ring: "Board inside its ring of 5s",
    wormholes: "Wormhole table",
    none: "none",
    deque: "Deque: push at the head, pop at the tail",
    head: "head",
    tail: "tail",
    pushed: "pushed",
    popped: "popped",
    grid: "Occupancy grid",
    legend: "0 empty, 1 apple, 2 body, 3 wall",
    turns: "Turn list",
    next: "next",
    clock: "Clock and direction index",
  },
  {
    table: "방향 표",
    moving: "진행",
    ring: "5번 블록으로 둘러싼 보드",
    wormholes: "웜홀 표",
    none: "없음",
    deque: "덱: 머리 쪽에 넣고 꼬리 쪽에서 뺀다",
    head: "머리",
    tail: "꼬리",
    pushed: "넣음",
    popped: "뺌",
    grid: "점유 배열",
    legend: "0 빈칸, 1 사과, 2 몸, 3 벽",
    turns: "방향 전환 목록",
    next: "다음",
    clock: "시각과 방향 번호",
  },
);

/** The most rows and columns of an array shown, and the most entries of a list. */
const WINDOW = 10;
const SHOWN = 12;

function Entry({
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
function ArrayWindow({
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

function PinballData({ run }: { run: Replay }): VNode {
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

/** For each cell near `around`, the latest step at which the head was on it. */
function visitsNear(run: Replay, around: Point, until: number): Map<number, number> {
  const latest = new Map<number, number>();
  for (let at = 0; at <= until; at++) {
    const [row, column] = [run.at[2 * at] ?? 0, run.at[2 * at + 1] ?? 0];
    if (Math.abs(row - around.row) <= WINDOW && Math.abs(column - around.column) <= WINDOW)
      latest.set(cellIndex({ row, column }, view.value.size), at);
  }
  return latest;
}

function SnakeData({ run }: { run: Replay }): VNode {
  const { cells, size, turns } = view.value;
  const now = step.value;
  const [frame, events] = [frameAt(run, now), eventsAt(run, now)];
  const hasMoved = now > 0 && !findEvent(events, "ended");
  const headStep = now > 0 && !hasMoved ? now - 1 : now;
  const tailStep = headStep + 1 - frame.count;
  const body = bodyAt(run, now, SHOWN);
  const popped = findEvent(events, "tail-freed") && pointAt(run.at, tailStep - 1);
  const visits = visitsNear(run, frame.entered, headStep);
  const valueAt = (at: Point): number => {
    if (!isOnBoard(at, size)) return 3;
    const visit = visits.get(cellIndex(at, size));
    return visit === undefined ? (cells[cellIndex(at, size)] ?? 0) : visit >= tailStep ? 2 : 0;
  };
  const firstTurn = Math.max(0, nextTurn.value - 2);
  const headTag = hasMoved ? `${t.head}, ${t.pushed}` : t.head;
  return (
    <>
      <h3>{t.deque}</h3>
      <ul class="chips" data-testid="deque">
        {body.map((at, index) => (
          <Entry
            key={index}
            cells={[at]}
            isLit={index === 0 && hasMoved}
            tag={index === 0 ? headTag : index === frame.count - 1 ? t.tail : undefined}
          >
            {showPoint(at)}
          </Entry>
        ))}
        {frame.count > SHOWN && (
          <Entry cells={[pointAt(run.at, tailStep)]} tag={t.tail}>
            … {showPoint(pointAt(run.at, tailStep))}
          </Entry>
        )}
        {popped && (
          <Entry cells={[popped]} tag={t.popped}>
            <s>{showPoint(popped)}</s>
          </Entry>
        )}
      </ul>
      <h3>{t.clock}</h3>
      <ul class="chips">
        <Entry cells={[frame.at]}>time = {now}</Entry>
        {DIRECTIONS.map((direction, d) => (
          <Entry key={direction} cells={[frame.at]} isLit={direction === frame.direction}>
            {d} {ARROWS[direction]}
          </Entry>
        ))}
      </ul>
      <h3>
        {t.turns}
        {turns.length === 0 && `: ${t.none}`}
      </h3>
      <ul class="chips">
        {Array.from(turns.subarray(firstTurn, firstTurn + SHOWN / 2), (turn, index) => {
          const [second, isNext] = [Math.abs(turn), firstTurn + index === nextTurn.value];
          const isKnown = second < lastStep(run) && (second <= now || !isHidden.value);
          return (
            <Entry
              key={second}
              cells={isKnown ? [pointAt(run.at, second)] : []}
              isLit={isNext}
              tag={isNext ? t.next : undefined}
            >
              {second} {turn < 0 ? "L" : "D"}
            </Entry>
          );
        })}
      </ul>
      <ArrayWindow label={`${t.grid} (${t.legend})`} around={frame.entered} valueAt={valueAt} />
    </>
  );
}

export function Data(): VNode | null {
  const run = replay.value;
  return run ? (
    <div class="stack data">{view.value.game === "pinball" ? <PinballData run={run} /> : <SnakeData run={run} />}</div>
  ) : null;
}
