// Colours for the values in cells, and for the text on them.

/** A scale has only this many shades, so that equal ones can be recognised at a glance. */
export const SHADES = 12;

/** One for each shade. Groups with consecutive numbers are often neighbours, so consecutive colours differ most. */
export const GROUP_COLOURS =
  "#7fb2f7 #f7b267 #7fd1a0 #e99bd0 #f2dc66 #b09cf0 #6fd0dd #f59090 #b5d56a #d1ab86 #a9b8d4 #f5b8c4".split(" ");

/** Black or white text, whichever is easier to read on a cell, changes at this brightness out of 255. */
const MIN_BRIGHTNESS_FOR_DARK_TEXT = 135;

const channelsOf = (colour: string): number[] => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

/** Mixes two colours of the form #rrggbb. */
export function mix(from: string, to: string, part: number): string {
  const target = channelsOf(to);
  const mixed = channelsOf(from).map((value, index) => Math.round(value + part * ((target[index] ?? 0) - value)));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

export function textColourOn(fill: string): string {
  const [red = 0, green = 0, blue = 0] = channelsOf(fill);
  return 0.299 * red + 0.587 * green + 0.114 * blue >= MIN_BRIGHTNESS_FOR_DARK_TEXT ? "#1c2333" : "#ffffff";
}
