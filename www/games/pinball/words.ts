// Pinball's user-facing texts.

import type { InputError } from "../../engine/types";
import type { Words } from "../../screens/shared/game";
import { showPoint } from "../../ui/counting";
import { messages } from "../../ui/language";
import { cellName } from "./tools";

export const words = messages<Words>(
  {
    headline: "What is the best score?",
    gist: "Launch the ball from any empty cell in any direction. Each bounce scores a point, until the ball comes back or falls into a black hole.",
    judge: "SWEA 5650",
    topic: "simulation",
    answer: (answer) => (answer === 1 ? "point" : "points"),
    count: "score so far",
    step: (step) => `Step ${step}`,
    amount: (count) => `score ${count}`,
    cell: cellName,
    questions: {
      "next-cell": ["Next cell", "Where is the ball after the next step?"],
      "final-count": ["Score", "What does this launch score?"],
      answer: ["Best score", "What is the best score of any launch?"],
    },
    firstQuestion: "final-count",
    skipped: "never tries this launch",
    logging:
      "Add this line right after the ball has moved a cell, before you look at that cell. sr, sc is the launch cell. Run the program on the case shown.",
    tools: [["L", "1–5", "W", "H"], "launch, blocks, wormhole, black hole"],
  },
  {
    headline: "최고 점수는 몇 점일까?",
    gist: "빈칸과 방향을 골라 공을 발사합니다. 출발 칸에 돌아오거나 블랙홀에 빠질 때까지, 부딪힐 때마다 1점입니다.",
    judge: "SWEA 5650",
    topic: "시뮬레이션",
    answer: () => "점",
    count: "현재 점수",
    step: (step) => `${step}번째 이동`,
    amount: (count) => `${count}점`,
    cell: cellName,
    questions: {
      "next-cell": ["다음 칸", "한 번 더 이동하면 공은 어디에 있을까요?"],
      "final-count": ["점수", "이렇게 발사하면 몇 점일까요?"],
      answer: ["최고 점수", "모든 발사 중 최고 점수는 몇 점일까요?"],
    },
    firstQuestion: "final-count",
    skipped: "이 발사는 건너뜀",
    logging:
      "공을 한 칸 옮긴 직후, 그 칸을 확인하기 전에 이 줄을 넣으세요. sr, sc는 출발 칸입니다. 지금 보이는 케이스로 실행하세요.",
    tools: [["L", "1–5", "W", "H"], "발사, 블록, 웜홀, 블랙홀"],
  },
);

const t = messages(
  {
    halfPair: (number: number, cell: string) => `Wormhole ${number} at ${cell} needs a partner: *place its other end*.`,
  },
  {
    halfPair: (number, cell) => `${cell}의 ${number}번 웜홀에 짝이 없습니다. *하나를 더 놓아 주세요.*`,
  },
);

export const describeError = (kind: InputError): string | undefined =>
  kind.code === "wormhole-count" && kind.count === 1 ? t.halfPair(kind.number, showPoint(kind.cells[0])) : undefined;
