// The colours that a declared look can name, in the light and the dark theme.

import type { CellStyle, Colour } from "../../engine/types";
import type { Colours } from "../../parts/board/colours";

/** A scale has only this many shades, so that equal ones can be recognised at a glance. */
export const SHADES = 12;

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

/** One for each shade. Groups with consecutive numbers are often neighbours, so consecutive colours differ most. */
const GROUP_COLOURS =
  "#7fb2f7 #f7b267 #7fd1a0 #e99bd0 #f2dc66 #b09cf0 #6fd0dd #f59090 #b5d56a #d1ab86 #a9b8d4 #f5b8c4".split(" ");
/** For 2, 4, 8 and so on: from pale through warm to cool colours. */
const POWER_COLOURS =
  "#f3e6cf #f6d9a0 #f9bd6d #f79a52 #f27a55 #e0503c #c93a6a #9b44b0 #6650d0 #2f6fd0 #0b8571 #39425c".split(" ");

/** Black or white text, whichever is easier to read on a cell, changes at this brightness out of 255. */
const MIN_BRIGHTNESS_FOR_DARK_TEXT = 135;

const channelsOf = (colour: string): number[] => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

/** Mixes two colours of the form #rrggbb. */
function mix(from: string, to: string, part: number): string {
  const target = channelsOf(to);
  const mixed = channelsOf(from).map((value, index) => Math.round(value + part * ((target[index] ?? 0) - value)));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

export function textColourOn(fill: string): string {
  const [red = 0, green = 0, blue = 0] = channelsOf(fill);
  return 0.299 * red + 0.587 * green + 0.114 * blue >= MIN_BRIGHTNESS_FOR_DARK_TEXT ? "#1c2333" : "#ffffff";
}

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
