import type { VNode } from "preact";
import { view } from "../../document/analysis";
import { nextTurn } from "../../editor/turns";
import {
  ARROWS,
  bodyAt,
  cellIndex,
  DIRECTIONS,
  eventsAt,
  findEvent,
  frameAt,
  isOnBoard,
  lastStep,
  pointAt,
  showPoint,
} from "../../engine/replay";
import type { Point, Replay } from "../../generated/core";
import { messages } from "../../messages/language";
import { step } from "../../player/player";
import { isHidden } from "../../predict/state";

import { ArrayWindow, Entry, WINDOW } from "./parts";

const t = messages(
  {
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

/** The most entries of a list shown. */
const SHOWN = 12;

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

export function SnakeData({ run }: { run: Replay }): VNode {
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
