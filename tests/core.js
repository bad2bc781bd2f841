// The WebAssembly modules in Node, for tests that need the core's own word.
import { existsSync, readFileSync } from "node:fs";
import * as page from "../www/generated/core.js";
import * as teaching from "../www/generated/teaching.js";

// Node has no canvas, and so no pixels for the score map.
globalThis.ImageData ??= class {
  constructor(data, width, height) {
    Object.assign(this, { data, width, height });
  }
};
page.initSync({ module: readFileSync("www/generated/core_bg.wasm") });
teaching.initSync({ module: readFileSync("www/generated/teaching_bg.wasm") });

export const core = { ...page, ...teaching };
/** One of the content files, for each game that has it. */
export const contentOf = (name) =>
  Object.fromEntries(
    core
      .games()
      .map((game) => [
        game,
        [`www/games/${game}/${name}.json`, `crate/games/src/${game}/${name}.json`].find(existsSync),
      ])
      .filter(([, path]) => path)
      .map(([game, path]) => [game, JSON.parse(readFileSync(path, "utf8"))]),
  );
/** The ready lessons, each under the game of its first scene. */
export const LESSONS = {
  ...contentOf("lesson"),
  maze: JSON.parse(readFileSync("www/games/search-lesson.json", "utf8")),
};
export const mistakeOf = (game, id) => core.catalogue(game).entries.findIndex((entry) => entry.id === id);
export const caseOf = (game, text) => core.read(text.replaceAll("/", "\n"), { game }).document.cases[0];
