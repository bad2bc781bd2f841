// The colours that a declared look can name, in the light and the dark theme.

import type { CellStyle, Colour } from "../../engine/types";
import type { Colours } from "../../parts/board/colours";
import { GROUP_COLOURS, mix, SHADES, textColourOn } from "../../parts/board/shades";

const PALETTE: Record<Exclude<Colour, "floor" | "wall">, [light: string, dark: string]> = {
  sand: ["#ead9b8", "#4a3d27"],
  brown: ["#b07a3c", "#a06a2c"],
  blue: ["#5b9bf5", "#2f66c4"],
  teal: ["#0b8571", "#1c9c85"],
  orange: ["#f9b052", "#e89a38"],
  green: ["#9bd47c", "#4f9440"],
  violet: ["#b07be0", "#7f4bb3"],
  red: ["#ee5a5f", "#c23b47"],
};

/** For 2, 4, 8 and so on: from pale through warm to cool colours. */
const POWER_COLOURS =
  "#f3e6cf #f6d9a0 #f9bd6d #f79a52 #f27a55 #e0503c #c93a6a #9b44b0 #6650d0 #2f6fd0 #0b8571 #39425c".split(" ");

function colourNamed(colour: Colour, colours: Colours): string {
  if (colour === "floor") return colours.cell;
  return colour === "wall" ? colours.block : (PALETTE[colour][Number(colours.isDark)] as string);
}

function fillOf({ colour, scale, shape }: CellStyle, colours: Colours, shade: number): string {
  if (scale === "groups") return GROUP_COLOURS[shade] as string;
  if (scale === "powers-of-two") return POWER_COLOURS[shade] as string;
  // A shape covers only part of its cell, so even its lightest shade must be strong.
  const lightest = shape ? 0.6 : 0.2;
  const part = scale === "shades" ? lightest + ((1 - lightest) * shade) / (SHADES - 1) : 1;
  return mix(colours.cell, colourNamed(colour, colours), part);
}

export interface Paint {
  /** The colour of the cell, or of its shape if it has one. */
  fill: string;
  /** The colour of its icon. */
  ink: string;
}

/** `shade` is from 0 to SHADES - 1, and matters only for a scale. */
export function paintOf(style: CellStyle, colours: Colours, shade: number): Paint {
  const [{ colour, iconColour, shape }, fill] = [style, fillOf(style, colours, shade)];
  if (iconColour) return { fill, ink: colourNamed(iconColour, colours) };
  return { fill, ink: shape ? fill : colour === "sand" ? PALETTE.brown[0] : textColourOn(fill) };
}
