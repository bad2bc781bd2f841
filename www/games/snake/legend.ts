// What is drawn on a Snake board.

import { filled, outlined, SKETCHES } from "../../parts/board/legend";
import { piecesIn } from "./look";

export const legend = [
  filled("Head", "머리", SKETCHES.ring, (colours) => piecesIn(colours).head, "M14 8.5v.01M14 15.5v.01"),
  filled("Body", "몸", "M7 7h10a5 5 0 0 1 0 10H7A5 5 0 0 1 7 7z", (colours) => piecesIn(colours).body),
  filled("Apple", "사과", SKETCHES.dot, (colours) => piecesIn(colours).apple),
  outlined("Path so far", "지나온 길", SKETCHES.trail, (colours) => piecesIn(colours).trail),
  outlined("Path ahead", "앞으로 갈 길", SKETCHES.dashes, (colours) => piecesIn(colours).body),
  filled("Crash", "충돌", SKETCHES.ring, ({ danger }) => danger, "m9 9 6 6M15 9l-6 6"),
];
