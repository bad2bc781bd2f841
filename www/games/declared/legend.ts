// The small pictures of a declared look, for the legend and the editor's tools.

import type { CellStyle, Look, MarkKind, PieceStyle } from "../../engine/types";
import { theme } from "../../parts/board/colours";
import type { LegendEntry } from "../../parts/board/legend";
import { SHADES } from "../../parts/board/shades";
import type { Shape } from "../../ui/icons";
import { paintOf } from "./colours";

/** A scale of shades is shown at its darkest. Any other has a typical colour at this shade. */
const TYPICAL_SHADE = 2;

export const cellIcon = (style: CellStyle): Shape => ({
  path: style.icon,
  tile: () => ({
    ...paintOf(style, theme(), style.scale === "shades" ? SHADES - 1 : TYPICAL_SHADE),
    shape: style.shape,
  }),
});

export const pieceIcon = ({ icon, shape }: PieceStyle): Shape => ({
  path: icon,
  kind: "round",
  tile: () => ({ fill: shape ? theme().block : theme().accent, ink: theme().cell, shape }),
});

const MARKS: Record<MarkKind, [path: string, colour: "own" | "accent" | "text"]> = {
  focus: ["M2 2h20v20H2zM4 4h16v16H4z", "text"],
  queue: ["M3 3h18v18H3z", "accent"],
  arrow: ["M4 12h16M14 6l6 6-6 6", "own"],
  bridge: ["M4 11h16v2H4z", "own"],
  highlight: ["M8 3h8a5 5 0 0 1 5 5v8a5 5 0 0 1-5 5H8a5 5 0 0 1-5-5V8a5 5 0 0 1 5-5z", "own"],
};

function markIcon(kind: MarkKind): Shape {
  const [path, colour] = MARKS[kind];
  return { path, tile: () => ({ fill: theme().cell, ink: theme()[colour] }) };
}

export function legendOf({ cells, layers, piece, marks }: Look): LegendEntry[] {
  const styles = [...cells, ...layers.flatMap((layer) => layer.cells)];
  const all = [
    ...(piece ? [{ name: piece.name, icon: pieceIcon(piece) }] : []),
    ...styles.map((style) => ({ name: style.name, icon: cellIcon(style) })),
    ...marks.map(({ name, kind }) => ({ name, icon: markIcon(kind) })),
  ];
  return all.filter(({ name }, index) => all.findIndex((other) => other.name.en === name.en) === index);
}
