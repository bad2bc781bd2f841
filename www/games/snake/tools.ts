// Snake's tools: placing apples and steering.

import { directionBetween, samePoint } from "../../engine/grid";
import { bodyAt, frameAt } from "../../engine/replay";
import type { Direction, Puzzle } from "../../engine/types";
import { ERASE, PAN, paintStroke, ROUND, type Tool, type ToolContext } from "../../parts/board/tools";
import { counted } from "../../ui/language";

export const APPLE: Tool = {
  id: "apple",
  keys: ["KeyA"],
  name: { en: "Apple", ko: "사과" },
  icon: { path: ROUND, kind: "apple" },
  hint: { en: "Click a cell to add an apple or remove one.", ko: "칸을 눌러 사과를 놓거나 없애세요." },
  // Starting on an apple erases instead of placing.
  begin: (start, context) => paintStroke(context.valueAt(start) ? 0 : 1, start, context),
};

const CANNOT_STEER = {
  en: "The snake cannot go that way. Its first move is to the right, and it never turns straight back.",
  ko: "그쪽으로는 갈 수 없습니다. 첫 1초는 오른쪽으로 가고, 반대 방향으로는 바꿀 수 없습니다.",
};

/** Sets the snake's next move from the current step, or from just before its crash. */
function steer(direction: Direction, context: ToolContext): void {
  const second = context.replay ? bodyAt(context.replay, context.step).head : context.step;
  const later = (): number => context.schedule().steps.filter((turn) => turn > second).length;
  const before = later();
  if (!context.edit({ snake: { steer: { second, direction } } })) return void context.refuse(CANNOT_STEER);
  context.goTo(second + 1);
  const lost = before - later();
  if (lost > 0)
    context.notifyLoss({
      en: `That removed ${counted(lost, "later turn")}.`,
      ko: `이후의 방향 전환 ${lost}개를 지웠습니다.`,
    });
}

const STEER: Tool = {
  id: "steer",
  keys: ["KeyS"],
  name: { en: "Steer", ko: "조종" },
  icon: { path: "M6 20v-7a4 4 0 0 1 4-4h9M15 5l4 4-4 4" },
  hint: {
    en: "Steer with the arrow keys, or click next to the snake’s head.",
    ko: "방향키를 누르거나, 머리에서 가고 싶은 쪽을 누르세요.",
  },
  hintWhileTyping: {
    en: "To steer, click next to the snake’s head.",
    ko: "머리에서 가고 싶은 쪽을 누르면 조종할 수 있습니다.",
  },
  steer,
  begin: (start, context) => ({
    end(at) {
      const head = context.replay && frameAt(context.replay, context.step).at;
      if (head) steer(directionBetween(samePoint(at, start) ? head : start, at), context);
    },
  }),
};

export const tools = [APPLE, STEER, ERASE, PAN];

export const toolsFor = ({ goal }: Puzzle): Tool[] | undefined =>
  ({
    "when-it-ends": [PAN],
    "eat-in-seconds": [STEER, PAN],
    "eat-in-turns": [STEER, PAN],
    "change-cells": [APPLE, ERASE, PAN],
  })[goal];

export const allowsSteering = (puzzle: Puzzle): boolean => (toolsFor(puzzle) ?? tools).includes(STEER);
