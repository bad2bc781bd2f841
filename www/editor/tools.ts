// The palette's tools, and which is in hand.
import { computed, signal } from "@preact/signals";
import { game } from "../document/store";
import type { GameId } from "../generated/core";
import { messages } from "../messages/language";

export type Tool = "launch" | "1" | "2" | "3" | "4" | "5" | "wormhole" | "hole" | "apple" | "steer" | "erase" | "pan";

const TOOLS: Record<GameId, [Tool, ...Tool[]]> = {
  pinball: ["launch", "1", "2", "3", "4", "5", "wormhole", "hole", "erase", "pan"],
  snake: ["apple", "steer", "erase", "pan"],
};

/** The value that each painting tool paints. */
export const PAINTS: Partial<Record<Tool, number>> = { 1: 1, 2: 2, 3: 3, 4: 4, 5: 5, hole: -1, apple: 1, erase: 0 };
const KEYS: Record<string, Tool> = {
  KeyL: "launch",
  KeyW: "wormhole",
  KeyH: "hole",
  KeyA: "apple",
  KeyS: "steer",
  KeyE: "erase",
  Digit0: "erase",
  KeyM: "pan",
};

export const toolText = messages(
  {
    title: "Tools",
    block: (value: string) => `Block ${value}`,
    name: {
      launch: "Launch",
      wormhole: "Wormhole",
      hole: "Black hole",
      apple: "Apple",
      steer: "Steer",
      erase: "Erase",
      pan: "Move",
    },
    hint: {
      launch: "Drag from an empty cell to launch.",
      wormhole: "Place two ends, or drag an end to move it.",
      steer: "Steer with the arrow keys, or tap beside the head.",
      pan: "Drag to move the view.",
    } as Partial<Record<Tool, string>>,
    paint: "Click or drag to paint.",
    refused: {
      launch: "A launch starts from an empty cell.",
      wormhole: "All five wormhole pairs are in use.",
      steer: "The snake cannot go that way: it starts rightwards and never reverses.",
    } as Partial<Record<Tool, string>>,
  },
  {
    title: "도구",
    block: (value) => `${value}번 블록`,
    name: {
      launch: "발사",
      wormhole: "웜홀",
      hole: "블랙홀",
      apple: "사과",
      steer: "조종",
      erase: "지우개",
      pan: "이동",
    },
    hint: {
      launch: "빈칸에서 쏠 방향으로 끌어 보세요.",
      wormhole: "두 칸을 골라 놓거나, 끌어서 옮기세요.",
      steer: "화살표 키를 누르거나 머리 옆을 누르세요.",
      pan: "끌어서 화면을 옮기세요.",
    },
    paint: "누르거나 끌어서 칠하세요.",
    refused: {
      launch: "공은 빈칸에서만 쏠 수 있습니다.",
      wormhole: "웜홀 다섯 쌍을 모두 썼습니다.",
      steer: "그쪽으로는 못 갑니다. 첫 1초는 오른쪽으로 가고, 뒤로 돌 수 없습니다.",
    },
  },
);

const chosen = signal<Tool>();
/** The latest use of the tool was against the rules. */
export const wasRefused = signal(false);

/** The few tools that a puzzle allows. */
export const offeredTools = signal<[Tool, ...Tool[]]>();
export const tools = computed(() => offeredTools.value ?? TOOLS[game.value]);
export const tool = computed(() => tools.value.find((known) => known === chosen.value) ?? tools.value[0]);
export const hint = computed(
  () => (wasRefused.value && toolText.refused[tool.value]) || (toolText.hint[tool.value] ?? toolText.paint),
);
export const toolName = (named: Tool): string => Reflect.get(toolText.name, named) ?? toolText.block(named);

// Other tools start from their first.
offeredTools.subscribe(() => (chosen.value = undefined));

export function chooseTool(next: Tool): void {
  chosen.value = next;
  wasRefused.value = false;
}

export function chooseToolByKey(code: string): boolean {
  const next = tools.peek().find((known) => known === (KEYS[code] ?? code.replace(/^(Digit|Numpad)/, "")));
  if (next) chooseTool(next);
  return next !== undefined;
}
