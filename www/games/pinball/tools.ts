// Pinball's tools: launching the ball, and placing blocks, wormholes and black holes.

import { directionBetween, samePoint } from "../../engine/grid";
import { launchOf } from "../../engine/replay";
import type { Point, Puzzle } from "../../engine/types";
import { ERASE, PAN, painting, ROUND, type Stroke, type Tool, type ToolContext } from "../../parts/board/tools";
import { localize } from "../../ui/language";
import { BLACK_HOLE, WORMHOLES } from "./cells";

/** Dragging one end of a wormhole moves it, with either the launch tool or the wormhole tool. */
function moveWormhole(start: Point, context: ToolContext): Stroke | undefined {
  if (!WORMHOLES.includes(context.valueAt(start) ?? 0)) return undefined;
  let from = start;
  return {
    move(to) {
      if (context.edit({ pinball: { "move-wormhole": { from, to } } })) from = to;
    },
  };
}

function aimLaunch(at: Point, context: ToolContext): Stroke {
  const value = context.valueAt(at);
  if (value)
    context.refuse({ en: "The ball can start only from an empty cell.", ko: "공은 빈칸에서만 발사할 수 있습니다." });
  if (value !== 0) return {};
  const before = context.replay && launchOf(context.replay);
  let direction = before?.direction ?? "right";
  context.launch({ at, direction });
  return {
    move(to) {
      if (samePoint(at, to) || directionBetween(at, to) === direction) return;
      direction = directionBetween(at, to);
      context.launch({ at, direction });
    },
    cancel: () => context.launch(before),
  };
}

function placeWormhole(start: Point, context: ToolContext): Stroke {
  if (context.valueAt(start) === undefined) return {};
  if (!context.edit({ pinball: { "place-wormhole": start } }))
    context.refuse({ en: "All five wormhole pairs are in use.", ko: "웜홀 다섯 쌍을 모두 썼습니다." });
  return { end: (at) => context.edit({ pinball: { "close-wormhole": at } }) };
}

const LAUNCH: Tool = {
  id: "launch",
  keys: ["KeyL"],
  name: { en: "Launch", ko: "발사" },
  icon: { path: "M6 18 18 6M10 6h8v8" },
  hint: { en: "Drag from an empty cell to aim the ball.", ko: "빈칸에서 발사할 방향으로 드래그하세요." },
  begin: (start, context) => moveWormhole(start, context) ?? aimLaunch(start, context),
  isDirectional: true,
};

const PIECES = { en: "Blocks and holes", ko: "블록과 홀" };

const BLOCKS = ["M4 4v16h16z", "M4 20V4h16z", "M4 4h16v16z", "M20 4v16H4z", "M4 4h16v16H4z"].map(
  (path, index): Tool => {
    const id = String(index + 1);
    const name = { en: `Block ${id}`, ko: `${id}번 블록` };
    return {
      id,
      keys: [`Digit${id}`, `Numpad${id}`],
      name,
      caption: id,
      group: PIECES,
      icon: { path, kind: "block" },
      ...painting(index + 1),
    };
  },
);

const WORMHOLE: Tool = {
  id: "wormhole",
  keys: ["KeyW"],
  name: { en: "Wormhole", ko: "웜홀" },
  group: PIECES,
  icon: { path: ROUND, kind: "wormhole" },
  hint: {
    en: "Click two cells for its two ends, or drag an end to move it.",
    ko: "두 칸을 골라 놓거나, 드래그해서 옮기세요.",
  },
  begin: (start, context) => moveWormhole(start, context) ?? placeWormhole(start, context),
};

const HOLE: Tool = {
  id: "hole",
  keys: ["KeyH"],
  name: { en: "Black hole", ko: "블랙홀" },
  group: PIECES,
  icon: { path: ROUND, kind: "hole" },
  ...painting(BLACK_HOLE),
};

export const tools = [LAUNCH, ...BLOCKS, WORMHOLE, HOLE, ERASE, PAN];

export function toolsFor({ goal, terms }: Puzzle): Tool[] | undefined {
  const given = [...new Set(terms.blocks)].flatMap((block) => BLOCKS[block - 1] ?? []);
  return {
    "best-launch": [LAUNCH, PAN],
    "place-blocks": [...given, ERASE, LAUNCH, PAN],
    "change-cells": [...BLOCKS, HOLE, ERASE, LAUNCH, PAN],
  }[goal];
}

export const cellName = (value: number): string =>
  WORMHOLES.includes(value) ? `${localize(WORMHOLE.name)} ${value}` : localize((BLOCKS[value - 1] ?? HOLE).name);
