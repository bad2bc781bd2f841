// Snake's user-facing texts.

import type { Cause, Phrase } from "../../engine/types";
import type { Words } from "../../screens/shared/game";
import { messages } from "../../ui/language";
import { APPLE } from "./tools";

const CRASHES: Partial<Record<Cause, Phrase>> = {
  wall: { en: " (it hits the wall)", ko: "에 벽과 충돌" },
  body: { en: " (it hits its body)", ko: "에 몸과 충돌" },
  tail: { en: " (it hits its tail)", ko: "에 꼬리와 충돌" },
};

export const words = messages<Words>(
  {
    headline: "When does the snake crash?",
    gist: "The snake moves one cell each second, grows when it eats an apple, and turns at the given times.",
    judge: "Baekjoon 3190",
    topic: "deque",
    answer: (answer, cause) => (answer === 1 ? "second" : "seconds") + (CRASHES[cause ?? "loop"]?.en ?? ""),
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
    firstQuestion: "answer",
    logging:
      "Add this line right after working out the head’s next cell, before the collision test. Run the program on the case shown.",
    tools: [["A", "S"], "apple, steer"],
  },
  {
    headline: "뱀은 몇 초에 부딪힐까?",
    gist: "1초에 한 칸씩 이동하고, 사과를 먹으면 길어지며, 정해진 시각에 방향을 바꿉니다.",
    judge: "백준 3190",
    topic: "덱",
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
    firstQuestion: "answer",
    logging: "머리의 다음 칸을 구한 직후, 충돌을 검사하기 전에 이 줄을 넣으세요. 지금 보이는 케이스로 실행하세요.",
    tools: [["A", "S"], "사과, 조종"],
  },
);
