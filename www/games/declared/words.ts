// The words of a declared game: its own from the declaration, and those that all such games share.

import type { Declaration } from "../../engine/types";
import { ERASE, PAN, type Tool } from "../../parts/board/tools";
import type { Words } from "../../screens/shared/game";
import { type Language, messages } from "../../ui/language";
import { styleOf } from "./cell-tiles";

const SHARED = {
  en: {
    judge: "Baekjoon",
    none: "(it is impossible)",
    step: "Step #",
    queue: "Queue",
    next: "Next cell",
    answer: "Answer",
  },
  ko: { judge: "백준", none: "(불가능)", step: "#번째 이동", queue: "큐", next: "다음 칸", answer: "정답" },
};

export function wordsOf({ about, look }: Declaration, tools: Tool[]): Words {
  const own = tools.filter((tool) => tool.id !== ERASE.id && tool !== PAN);
  const wordsIn = (language: Language): Words => {
    const shared = SHARED[language];
    return {
      headline: about.question[language],
      gist: about.summary[language],
      judge: `${shared.judge} ${about.number}`,
      topic: about.topic[language],
      answer: (answer) => (answer === -1 ? shared.none : about.unit[language]),
      count: about.count[language],
      data: shared.queue,
      rounds: about.rounds[language],
      step: (step) => shared.step.replace("#", String(step)),
      cell(value) {
        const style = styleOf(look.cells, value);
        return `${style?.name[language]}${style?.scale ? ` ${value}` : ""}`;
      },
      questions: {
        ...(about.next && { "next-cell": [shared.next, about.next[language]] }),
        answer: [shared.answer, about.question[language]],
      },
      firstQuestion: "answer",
      tools: [own.map((_, index) => String(index + 1)), own.map(({ name }) => name[language].toLowerCase()).join(", ")],
    };
  };
  return messages(wordsIn("en"), wordsIn("ko"));
}
