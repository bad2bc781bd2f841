// Says what the colours and marks on a board mean.

import type { VNode } from "preact";
import type { Phrase } from "../../engine/types";
import { Glyph, type Shape } from "../../ui/icons";
import { localize, messages } from "../../ui/language";
import { type Colours, theme } from "./colours";
import { PADLOCK } from "./locks";

export interface LegendEntry {
  name: Phrase;
  icon: Shape;
}

const t = messages({ title: "Legend" }, { title: "범례" });

/** The SVG paths of what several games draw, on a 24×24 grid. */
export const SKETCHES = {
  dot: "M6 12a6 6 0 1 0 12 0a6 6 0 1 0-12 0z",
  ring: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0z",
  trail: "M2 12h20M10 7l5 5-5 5",
  dashes: "M2 12h3M10.5 12h3M19 12h3",
};

type ColourOf = (colours: Colours) => string;

/** An entry whose icon is a line drawing. */
export const outlined = (en: string, ko: string, path: string, colourOf: ColourOf): LegendEntry => ({
  name: { en, ko },
  icon: { path, tile: () => ({ shape: path, fill: "none", ink: colourOf(theme()) }) },
});

/** An entry whose icon is a filled shape, with any `lines` on it in the colour of an empty cell. */
export const filled = (en: string, ko: string, shape: string, colourOf: ColourOf, lines = ""): LegendEntry => ({
  name: { en, ko },
  icon: { path: lines, tile: () => ({ shape, fill: colourOf(theme()), ink: theme().cell }) },
});

export const LOCKED = outlined("Locked cell", "잠긴 칸", PADLOCK, ({ label }) => label);
export const CHANGED = filled("Changed cell", "바꾼 칸", "M8 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0z", ({ danger }) => danger);
export const PROGRAM_PATH = outlined("Your program’s path", "내 코드의 경로", SKETCHES.trail, ({ own }) => own);
export const PROGRAM_VALUE = filled("Value in your array", "내 배열의 값", "M3 3h18v18H3z", ({ own }) => `${own}44`);
export const DIFFERENCE = outlined("First difference", "처음 달라지는 칸", "M3 3h18v18H3z", ({ danger }) => danger);

export function Legend({ entries }: { entries: LegendEntry[] }): VNode {
  return (
    <ul class="board-legend muted" aria-label={t.title} data-testid="board-legend">
      {entries.map(({ name, icon }) => (
        <li key={name.en}>
          <Glyph {...icon} />
          {localize(name)}
        </li>
      ))}
    </ul>
  );
}
