// The small pictures of a declared look, for the legend and the editor's tools.

import type { CellStyle, Look, PieceStyle } from "../../engine/types";
import { type Colours, DARK, LIGHT } from "../../parts/board/colours";
import type { Game } from "../../screens/shared/game";
import type { Shape } from "../../ui/icons";
import { isDark } from "../../ui/media";
import { paintOf } from "./colours";

const theme = (): Colours => (isDark.value ? DARK : LIGHT);

export const cellIcon = (style: CellStyle): Shape => ({ path: style.icon, tile: () => paintOf(style, theme()) });

export const pieceIcon = ({ icon }: PieceStyle): Shape => ({
  path: icon,
  kind: "round",
  tile: () => ({ fill: theme().accent, ink: theme().cell }),
});

const markIcon = (path: string, colour: "own" | "accent" | "text"): Shape => ({
  path,
  tile: () => ({ fill: theme().cell, ink: theme()[colour] }),
});

export function legendOf({ cells, layers, piece, arrows }: Look): Game["legend"] {
  const styles = [...cells, ...layers.flatMap((layer) => layer.cells)];
  const distinct = styles.filter(({ name }, index) => styles.findIndex((other) => other.name.en === name.en) === index);
  const queue = [
    { name: { en: "Just taken", ko: "방금 꺼낸 칸" }, icon: markIcon("M2 2h20v20H2zM4 4h16v16H4z", "text") },
    { name: { en: "In the queue", ko: "큐에 있는 칸" }, icon: markIcon("M3 3h18v18H3z", "accent") },
  ];
  return [
    ...(piece ? [{ name: piece.name, icon: pieceIcon(piece) }] : []),
    ...distinct.map((style) => ({ name: style.name, icon: cellIcon(style) })),
    ...(layers.length > 0 ? queue : []),
    ...(arrows ? [{ name: arrows, icon: markIcon("M4 12h16M14 6l6 6-6 6", "own") }] : []),
  ];
}
