// The colours that a declared look can name, in the light and the dark theme.

import type { CellStyle, Colour } from "../../engine/types";
import type { Colours } from "../../parts/board/colours";

/** A scale has only this many shades, so that equal ones can be recognised at a glance. */
export const SHADES = 8;

const PALETTE: Record<Exclude<Colour, "floor" | "wall">, [light: string, dark: string]> = {
  sand: ["#ead9b8", "#4a3d27"],
  brown: ["#b07a3c", "#a06a2c"],
  blue: ["#5b9bf5", "#2f66c4"],
  teal: ["#0b8571", "#1c9c85"],
  violet: ["#b07be0", "#7f4bb3"],
  red: ["#f0707a", "#b83c49"],
};

/** Mixes two colours of the form #rrggbb. */
function mix(from: string, to: string, part: number): string {
  const channel = (colour: string, at: number): number => Number.parseInt(colour.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => Math.round(channel(from, at) + part * (channel(to, at) - channel(from, at))));
  return `rgb(${mixed})`;
}

/** Returns the colour of a cell, and of the icon on it. `shade` is from 1 to SHADES, and matters only for a scale. */
export function paintOf(
  { colour, isScale }: CellStyle,
  colours: Colours,
  shade = SHADES,
): { fill: string; ink: string } {
  if (colour === "floor") return { fill: colours.cell, ink: colours.label };
  if (colour === "wall") return { fill: colours.block, ink: colours.cell };
  const full = PALETTE[colour][Number(colours.isDark)] as string;
  const fill = isScale ? mix(colours.cell, full, 0.15 + (0.85 * shade) / SHADES) : full;
  return { fill, ink: colour === "sand" ? PALETTE.brown[0] : "#ffffff" };
}
