// The editor's tools for a declared look: one for each kind of cell that an input can have, and one for the piece.

import { signal } from "@preact/signals";
import { directionBetween, samePoint } from "../../engine/grid";
import type { CellStyle, Declaration, PieceStyle } from "../../engine/types";
import { ERASE, PAN, painting, paintStroke, type Tool } from "../../parts/board/tools";
import { cellIcon, pieceIcon } from "./legend";

/** A tool that paints an amount starts with this one, if its range allows. It is large enough to show an effect. */
const FIRST_AMOUNT = 50;

export const PIECE_TOOL = "piece";

function cellTool(style: CellStyle, blank: number): Omit<Tool, "keys"> {
  const { name, values, source, scale } = style;
  const [min, max] = values;
  const chosen = signal(scale === "shades" ? Math.min(FIRST_AMOUNT, max) : min);
  const powers = (): number[] => Array.from({ length: Math.log2(max / min) + 1 }, (_, doublings) => min << doublings);
  return {
    id: `cell-${min}`,
    name,
    icon: cellIcon(style),
    hint:
      source === "placed" ? { en: "Click a cell to move it there.", ko: "놓을 칸을 누르세요." } : painting(min).hint,
    amount: scale && { chosen, min, max, choices: scale === "powers-of-two" ? powers() : undefined },
    begin(start, context) {
      // Starting on a cell that already has this value erases instead.
      const erases = source === "scattered" && context.valueAt(start) === chosen.peek();
      return paintStroke(erases ? blank : chosen.peek(), start, context);
    },
  };
}

const pieceTool = (piece: PieceStyle): Omit<Tool, "keys"> => ({
  id: PIECE_TOOL,
  name: piece.name,
  icon: pieceIcon(piece),
  hint: {
    en: "Click a cell to move it there, and drag to turn it.",
    ko: "놓을 칸을 누르고, 바라볼 방향으로 드래그하세요.",
  },
  isDirectional: true,
  begin(at, context) {
    const isPlaced = context.edit({
      problem: { "place-piece": { at, direction: context.piece()?.direction ?? "up" } },
    });
    if (!isPlaced) context.refuse({ en: "It cannot start on the edge.", ko: "가장자리에서는 시작할 수 없습니다." });
    context.goTo(0);
    return {
      move(to) {
        if (isPlaced && !samePoint(at, to))
          context.edit({ problem: { "place-piece": { at, direction: directionBetween(at, to) } } });
      },
    };
  },
});

export function toolsOf({ look: { cells, piece }, format }: Declaration): Tool[] {
  const blank = cells[0]?.values[0] ?? 0;
  // Erasing gives the first style. If that shows something, it gets a tool under its own name in place of the eraser.
  const shownBlank = cells.slice(0, 1).filter(({ shape, scale }) => shape || scale);
  const painted = [...cells.slice(1).filter(({ source }) => source !== "replay"), ...shownBlank];
  const placesPiece = piece && format.header.flat().some(({ role }) => role === "piece-row");
  const own = [...painted.map((style) => cellTool(style, blank)), ...(placesPiece ? [pieceTool(piece)] : [])];
  const numbered = own.map((tool, index) => ({ ...tool, keys: [`Digit${index + 1}`, `Numpad${index + 1}`] }));
  return [...numbered, ...(shownBlank.length > 0 ? [] : [{ ...ERASE, ...painting(blank) }]), PAN];
}
