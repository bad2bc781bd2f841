// The WebAssembly module in Node, for tests that need the core's own word.
import { readdirSync, readFileSync } from "node:fs";
import * as core from "../www/generated/core.js";

// Node has no canvas, and so no pixels for the score map.
globalThis.ImageData ??= class {
  constructor(data, width, height) {
    Object.assign(this, { data, width, height });
  }
};
core.initSync({ module: readFileSync("www/generated/core_bg.wasm") });

export { core };
/** One of the content files, by game. */
export const contentOf = (name) =>
  Object.fromEntries(
    readdirSync("www/games", { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name: game }) => [game, JSON.parse(readFileSync(`www/games/${game}/${name}.json`, "utf8"))]),
  );
export const mistakeOf = (game, id) => core.catalogue(game).entries.findIndex((entry) => entry.id === id);
export const caseOf = (game, text) => core.read(text.replaceAll("/", "\n"), { game }).document.cases[0];
