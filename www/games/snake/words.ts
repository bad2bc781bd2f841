// Snake in the page's words.

import { causeAt, eventsAt, findEvent } from "../../engine/replay";
import type { Cause, Phrase, Replay } from "../../engine/types";
import { type Facts, factsAt } from "../../parts/player/facts";
import type { Words } from "../../screens/desk/game";
import { common } from "../../ui/common";
import { messages } from "../../ui/language";
import { APPLE } from "./tools";

const CRASHES: Partial<Record<Cause, Phrase>> = {
  wall: { en: ": it hits the wall", ko: "에 벽과 충돌" },
  body: { en: ": it hits its body", ko: "에 몸과 충돌" },
  tail: { en: ": it hits its tail", ko: "에 꼬리와 충돌" },
};

export const words = messages<Words>(
  {
    headline: "When does the snake crash?",
    gist: "It moves a cell a second, grows on apples and turns at the given times.",
    judge: "Baekjoon 3190",
    answer: (isOne, cause) => (isOne ? "second" : "seconds") + (CRASHES[cause ?? "loop"]?.en ?? ""),
    count: "length now",
    schedule: "Turns",
    step: (step) => `Second ${step}`,
    amount: (count) => `length ${count}`,
    cell: () => APPLE.name.en,
    questions: {
      "next-cell": ["Next cell", "Which cell does the head enter next?"],
      "final-count": ["Length", "How long is the snake at the end?"],
      answer: ["Last second", "In which second does the game end?"],
    },
    logging:
      "Add this line right after working out the head’s next cell, before the collision test. Run the program on the case shown.",
    tools: [["A", "S"], "apple, steer"],
  },
  {
    headline: "뱀은 몇 초에 부딪힐까?",
    gist: "1초에 한 칸씩 이동하고, 사과를 먹으면 길어지며, 정해진 시각에 방향을 바꿉니다.",
    judge: "백준 3190",
    answer: (_, cause) => `초${CRASHES[cause ?? "loop"]?.ko ?? ""}`,
    count: "현재 길이",
    schedule: "방향 전환",
    step: (step) => `${step}초`,
    amount: (count) => `길이 ${count}`,
    cell: () => APPLE.name.ko,
    questions: {
      "next-cell": ["다음 칸", "머리가 다음에 들어갈 칸은 어디일까요?"],
      "final-count": ["길이", "끝났을 때 뱀의 길이는 얼마일까요?"],
      answer: ["끝나는 시각", "게임은 몇 초에 끝날까요?"],
    },
    logging: "머리의 다음 칸을 구한 직후, 충돌을 검사하기 전에 이 줄을 넣으세요. 지금 보이는 케이스로 실행하세요.",
    tools: [["A", "S"], "사과, 조종"],
  },
);

const t = messages(
  {
    start: (f: Facts) => `The snake starts at ${f.at}, one cell long, facing *${f.facing}*.`,
    move: (f: Facts, ate: boolean, side?: string) =>
      `Second ${f.step}: the head moves ${f.moving} to ${f.at} and ${ate ? "*eats the apple*, so the tail stays" : "the tail follows"}${side ? `; then it *turns ${side}* to face ${f.facing}` : ""}.`,
    wall: (f: Facts) =>
      `Moving ${f.moving} from ${f.at}, the head *hits the wall*, so the game ends in second *${f.step}*.`,
    body: (f: Facts) => `The head *hits the body* at ${f.entered}, so the game ends in second *${f.step}*.`,
    tail: (f: Facts) =>
      `The head *hits the tail* at ${f.entered} before it has moved, so the game ends in second *${f.step}*.`,
  },
  {
    start: (f) => `길이 1인 뱀이 ${f.at}에서 *${f.facing}*을 보고 출발합니다.`,
    move: (f, ate, side) =>
      `${f.step}초: 머리가 ${f.moving}으로 한 칸 가서 ${f.at}${ate ? "의 *사과를 먹고*, 꼬리는 그대로" : "에 닿고, 꼬리도 따라"}${side ? `${ate ? " 둔 채" : "온 뒤"} *${side}으로 방향을 바꿔* ${f.facing}을 봅니다` : ate ? "입니다" : "옵니다"}.`,
    wall: (f) => `${f.at}에서 ${f.moving}으로 가던 머리가 *벽에 부딪혀* *${f.step}초*에 게임이 끝납니다.`,
    body: (f) => `머리가 ${f.entered}에서 *몸에 부딪혀* *${f.step}초*에 게임이 끝납니다.`,
    tail: (f) => `머리가 ${f.entered}에서 아직 비키지 않은 *꼬리에 부딪혀* *${f.step}초*에 게임이 끝납니다.`,
  },
);

export function describeStep(replay: Replay, step: number): string {
  const [facts, events, cause] = [factsAt(replay, step), eventsAt(replay, step), causeAt(replay, step)];
  if (step === 0) return t.start(facts);
  if (cause === "wall" || cause === "body" || cause === "tail") return t[cause](facts);
  const side = findEvent(events, "turned")?.side;
  return t.move(facts, findEvent(events, "ate") !== undefined, side && common.direction[side]);
}
