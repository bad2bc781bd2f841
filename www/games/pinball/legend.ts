// What is drawn on a Pinball board.

import type { Colours } from "../../parts/board/colours";
import { filled, outlined, SKETCHES } from "../../parts/board/legend";
import { piecesIn } from "./look";

const ball = (colours: Colours): string => piecesIn(colours).ball;
const wormhole = (colours: Colours): string => piecesIn(colours).wormholes[0] as string;

export const legend = [
  filled("Ball", "공", SKETCHES.dot, ball),
  outlined("Start", "출발 칸", SKETCHES.dot, ball),
  outlined("Path so far", "지나온 길", SKETCHES.trail, ball),
  outlined("Path ahead", "앞으로 갈 길", SKETCHES.dashes, ball),
  outlined("End", "끝난 곳", SKETCHES.ring, ({ danger }) => danger),
  filled("Block (1 to 5)", "블록 (1~5)", "M4 4v16h16z", ({ block }) => block),
  outlined("Wormhole (6 to 10)", "웜홀 (6~10)", SKETCHES.ring, wormhole),
  outlined("Wormhole jump", "웜홀 이동", "M3 16h.01M7.5 11h.01M12 9h.01M16.5 11h.01M21 16h.01", wormhole),
  filled("Black hole (−1)", "블랙홀 (−1)", SKETCHES.ring, (colours) => piecesIn(colours).hole),
];
