// The canvas's colours. Those of the page round it are in styles/base.css.

export const LIGHT = {
  page: "#ffffff",
  cell: "#ffffff",
  alternate: "#f3f6f1",
  line: "#dde1e9",
  block: "#39425c",
  onBlock: "#ffffff",
  hole: "#0d1019",
  label: "#586178",
  heat: "#2f7df0",
  score: "#344d7c",
  ball: "#e07800",
  accent: "#2450c8",
  danger: "#d11f35",
  snake: "#21935a",
  head: "#136b3f",
  trail: "#b5dcc4",
  apple: "#de3b3b",
  wormholes: ["#0b8571", "#9c36b5", "#1864d6", "#d02670", "#7d6a00"],
};

export type Colours = typeof LIGHT;

export const DARK: Colours = {
  page: "#1b1f2a",
  cell: "#151923",
  alternate: "#1a2029",
  line: "#2e3546",
  block: "#9aa6c6",
  onBlock: "#11141c",
  hole: "#000000",
  label: "#a3adc4",
  heat: "#3b7ef0",
  score: "#c3d4f7",
  ball: "#ffa733",
  accent: "#8fb0ff",
  danger: "#ff6b7a",
  snake: "#37b873",
  head: "#6ee0a2",
  trail: "#2a5240",
  apple: "#ff6262",
  wormholes: ["#38d9b4", "#dc8cf5", "#74b4ff", "#ff8ab8", "#e6d150"],
};
