// Colours for the canvas. Each game defines the colours of its pieces, and the page's are in ui/styles/base.css.

import { isDark } from "../../ui/media";

export const LIGHT = {
  isDark: false,
  page: "#ffffff",
  cell: "#ffffff",
  line: "#dde1e9",
  block: "#39425c",
  label: "#586178",
  heat: "#2f7df0",
  score: "#344d7c",
  accent: "#2450c8",
  danger: "#d11f35",
  own: "#e07800",
  text: "#1c2333",
};

export type Colours = typeof LIGHT;

export const DARK: Colours = {
  isDark: true,
  page: "#1b1f2a",
  cell: "#151923",
  line: "#2e3546",
  block: "#9aa6c6",
  label: "#a3adc4",
  heat: "#3b7ef0",
  score: "#c3d4f7",
  accent: "#8fb0ff",
  danger: "#ff6b7a",
  own: "#ffa733",
  text: "#e8ecf5",
};

export const theme = (): Colours => (isDark.value ? DARK : LIGHT);
