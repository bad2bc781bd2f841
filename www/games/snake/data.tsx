import type { VNode } from "preact";
import { valuesAt } from "../../engine/frames";
import { ARROWS, cellIndex, DIRECTIONS, valueAt } from "../../engine/grid";
import { bodyAt, cellsOfStep, countUntil, eventsAt, findEvent, frameAt, pointAt } from "../../engine/replay";
import type { Point } from "../../engine/types";
import { ArrayWindow, Chip, type DataProps, Structures } from "../../parts/code/data";
import { showPoint } from "../../ui/counting";
import { messages } from "../../ui/language";
import { turnAt } from "./schedule";

const t = messages(
  {
    none: "none",
    deque: "Deque: push at the head, pop at the tail",
    head: "head",
    tail: "tail",
    pushed: "pushed",
    popped: "popped",
    grid: "The board’s array",
    legend: "0 empty, 1 apple, 2 body, 3 wall",
    turns: "Turn list",
    next: "next",
    clock: "Time and direction index",
  },
  {
    none: "없음",
    deque: "덱(deque): 머리는 push, 꼬리는 pop",
    head: "머리",
    tail: "꼬리",
    pushed: "push",
    popped: "pop",
    grid: "맵 배열",
    legend: "0 빈칸, 1 사과, 2 몸, 3 벽",
    turns: "방향 전환 목록",
    next: "다음",
    clock: "시각과 방향 인덱스",
  },
);

/** At most this many items of a list are shown, so that it fits in the panel. */
const MAX_ITEMS_SHOWN = 12;

/** The values that the listings' array uses for the snake's body and the wall. An apple is 1, as in the core. */
const [BODY, WALL] = [2, 3];

export function Data({ view, replay: run, step: now, pending, only, highlightHandlers }: DataProps): VNode | null {
  if (!run) return null;
  const { size, schedule } = view;
  /** Returns the step whose state to show for a listing line: the previous step if that line has not run yet. */
  const after = (mark: string): number => (pending.includes(mark) ? now - 1 : now);
  const frame = { ...frameAt(run, now), direction: frameAt(run, after("turn")).direction };
  const [{ head }, { tail }] = [bodyAt(run, after("push")), bodyAt(run, after("pop"))];
  const [length, hasMoved] = [head - tail + 1, now > 0 && head === now];
  const body = Array.from({ length: Math.min(length, MAX_ITEMS_SHOWN) }, (_, back) => pointAt(run.at, head - back));
  const popped = !pending.includes("pop") && findEvent(eventsAt(run, now), "tail-freed") && pointAt(run.at, tail - 1);
  const around = frameAt(run, after("move"))[pending.includes("move") ? "at" : "entered"];
  const occupiedAt = bodyAt(run, after("occupy")).head;
  const cells = new Int16Array(valuesAt(view, run, occupiedAt));
  for (let part = bodyAt(run, after("free")).tail; part <= occupiedAt; part++)
    cells[cellIndex(pointAt(run.at, part), size)] = BODY;
  const occupancy = (at: Point): number => valueAt({ ...view, cells }, at) ?? WALL;
  const next = countUntil(schedule, after("turn"));
  const firstTurn = Math.max(0, next - 2);
  const headTag = hasMoved ? `${t.head}, ${t.pushed}` : t.head;
  const deque = (
    <>
      <h3>{t.deque}</h3>
      <ul class="chips" data-testid="deque">
        {body.map((at, index) => (
          <Chip
            key={index}
            {...highlightHandlers(() => [at])}
            isHighlighted={index === 0 && hasMoved}
            tag={index === 0 ? headTag : index === length - 1 ? t.tail : undefined}
          >
            {showPoint(at)}
          </Chip>
        ))}
        {length > MAX_ITEMS_SHOWN && (
          <Chip {...highlightHandlers(() => [pointAt(run.at, tail)])} tag={t.tail}>
            … {showPoint(pointAt(run.at, tail))}
          </Chip>
        )}
        {popped && (
          <Chip {...highlightHandlers(() => [popped])} tag={t.popped}>
            <s>{showPoint(popped)}</s>
          </Chip>
        )}
      </ul>
    </>
  );
  const turns = (
    <>
      <h3>{t.clock}</h3>
      <ul class="chips">
        <Chip {...highlightHandlers(() => [frame.at])}>time = {now}</Chip>
        {DIRECTIONS.map((direction, d) => (
          <Chip key={direction} {...highlightHandlers(() => [frame.at])} isHighlighted={direction === frame.direction}>
            {d} {ARROWS[direction]}
          </Chip>
        ))}
      </ul>
      <h3>
        {t.turns}
        {schedule.steps.length === 0 && `: ${t.none}`}
      </h3>
      <ul class="chips">
        {Array.from(schedule.steps.subarray(firstTurn, firstTurn + MAX_ITEMS_SHOWN / 2), (_, index) => {
          const [{ second, side }, isNext] = [turnAt(schedule, firstTurn + index), firstTurn + index === next];
          return (
            <Chip
              key={second}
              {...highlightHandlers(() => cellsOfStep(run, second))}
              isHighlighted={isNext}
              tag={isNext ? t.next : undefined}
            >
              {second} {side === "left" ? "L" : "D"}
            </Chip>
          );
        })}
      </ul>
    </>
  );
  const array = (
    <ArrayWindow
      label={`${t.grid} (${t.legend})`}
      around={around}
      size={size}
      valueAt={occupancy}
      highlightHandlers={highlightHandlers}
    />
  );
  return <Structures only={only} all={{ deque, turns, array }} />;
}
