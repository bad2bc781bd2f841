// The starter set, easy to hard. A test proves each solvable, and each target the optimum.
import type { GameId, Goal, Point } from "../generated/core";

export interface Starter {
  /** Progress is stored under this name, so it must not change. */
  id: string;
  en: string;
  ko: string;
  goal: Goal;
  /** A judge's input, with a slash for each line break. */
  text: string;
  target?: number;
  blocks?: number[];
  locked?: Point[];
  mistake?: string;
}

const EMPTY = "0 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0";
const CORNERS = [1, 5].flatMap((row) => [1, 5].map((column) => ({ row, column })));

export const STARTERS: Record<GameId, Starter[]> = {
  pinball: [
    {
      id: "two-slopes",
      en: "Two slopes",
      ko: "경사면 둘",
      goal: "best-launch",
      text: "0 0 0 0 0/0 0 0 3 0/0 0 0 0 0/0 1 0 4 -1/0 0 0 0 0",
    },
    {
      id: "one-more",
      en: "The missing link",
      ko: "빠진 고리",
      goal: "place-blocks",
      text: "0 0 3 0 0/0 0 0 0 0/0 0 0 0 3/0 0 0 0 0/0 0 0 0 0",
      blocks: [1],
      target: 7,
    },
    {
      id: "through",
      en: "Through the wormhole",
      ko: "웜홀을 지나서",
      goal: "best-launch",
      text: "0 0 0 0 3/0 2 0 6 0/0 0 -1 0 0/0 0 6 0 4/0 1 0 0 0",
    },
    {
      id: "no-jump",
      en: "A wormhole that matters",
      ko: "웜홀이 답을 바꿀 때",
      goal: "expose",
      text: EMPTY,
      mistake: "ignores-wormholes",
    },
    {
      id: "no-corners",
      en: "No corners",
      ko: "모서리는 금지",
      goal: "place-blocks",
      text: "0 0 0 0 0/0 2 0 0 0/0 0 5 0 0/0 0 0 4 0/0 0 0 0 0",
      blocks: [1, 3],
      locked: CORNERS,
      target: 9,
    },
    {
      id: "crossroads",
      en: "Crossroads",
      ko: "갈림길",
      goal: "best-launch",
      text: "2 0 0 3 0 0/0 0 0 0 0 3/0 2 0 4 0 0/1 0 3 0 -1 0/0 1 0 0 0 4/0 0 1 0 3 0",
    },
    {
      id: "detour",
      en: "Detour",
      ko: "먼 길로 돌아가기",
      goal: "place-blocks",
      text: "0 0 0 0 0 3/0 6 0 0 0 0/0 0 -1 0 0 0/2 0 0 4 0 0/0 0 0 0 6 0/1 0 0 0 0 0",
      blocks: [2, 4],
      target: 13,
    },
    {
      id: "maze",
      en: "Hall of mirrors",
      ko: "거울의 방",
      goal: "best-launch",
      text: "0 2 0 0 3 0 0 7/2 0 0 3 0 0 0 0/0 0 6 0 1 0 3 0/0 1 0 0 0 4 0 0/1 0 0 4 0 0 0 3/0 -1 0 0 2 0 4 0/0 0 7 0 0 6 0 0/0 1 0 0 4 0 0 4",
    },
    {
      id: "three-blocks",
      en: "Three blocks",
      ko: "블록 세 개",
      goal: "place-blocks",
      text: "2 0 0 0 0/0 0 0 3 0/0 7 0 0 0/0 0 0 0 7/0 0 4 0 0",
      blocks: [1, 2, 3],
      target: 13,
    },
    {
      id: "only-wall",
      en: "Forty-nine of fifty",
      ko: "50개 중 49개",
      goal: "expose",
      text: EMPTY,
      mistake: "skips-wall-launch",
    },
  ],
  snake: [
    { id: "first-bend", en: "Round the bend", ko: "모퉁이 돌기", goal: "when-it-ends", text: "5/1/1 3/2/3 D/5 D" },
    {
      id: "three-apples",
      en: "Three apples",
      ko: "사과 세 개",
      goal: "eat-in-seconds",
      text: "4/3/2 3/4 4/4 1/0",
      target: 9,
    },
    {
      id: "straight-on",
      en: "Straight lines",
      ko: "곧게, 곧게",
      goal: "eat-in-turns",
      text: "5/4/1 4/3 5/5 2/2 1/0",
      target: 3,
    },
    {
      id: "close-call",
      en: "Close call",
      ko: "아슬아슬",
      goal: "when-it-ends",
      text: "5/4/1 2/1 4/2 3/3 3/6/3 D/4 L/5 D/6 D/8 D/9 D",
    },
    { id: "own-tail", en: "Catch your tail", ko: "꼬리 물기", goal: "expose", text: "4/0/0", mistake: "tail-first" },
    {
      id: "which-first",
      en: "Which one first?",
      ko: "어느 것부터?",
      goal: "eat-in-seconds",
      text: "6/6/1 6/2 1/3 4/5 2/6 6/4 5/0",
      target: 21,
    },
    {
      id: "diagonal",
      en: "The diagonal",
      ko: "대각선",
      goal: "eat-in-turns",
      text: "6/6/2 2/3 3/4 4/5 5/6 6/5 2/0",
      target: 6,
    },
    {
      id: "second-helping",
      en: "A second helping",
      ko: "한 그릇 더",
      goal: "expose",
      text: "4/0/0",
      mistake: "apple-stays",
    },
    {
      id: "long-coil",
      en: "The long coil",
      ko: "긴 똬리",
      goal: "when-it-ends",
      text: "7/8/1 4/2 6/5 6/6 3/4 2/3 4/4 5/5 4/9/5 D/10 D/14 D/17 D/20 D/22 D/24 D/25 D/26 L",
    },
    {
      id: "crowded",
      en: "A crowded orchard",
      ko: "빽빽한 과수원",
      goal: "eat-in-seconds",
      text: "5/12/1 3/1 5/2 1/2 2/2 4/3 3/3 5/4 1/4 4/5 2/5 3/5 5/0",
      target: 22,
    },
  ],
};
