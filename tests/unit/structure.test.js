// What the compilers and linters do not check: which files name a game, and circles of imports.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { core } from "../../www/engine/core";

const sources = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .filter((path) => /\.(rs|tsx?|css|py)$/.test(path) && !/\/(generated|tests)\//.test(path));
/** Without its unit tests, which need examples. */
const codeOf = (path) => readFileSync(path, "utf8").split("#[cfg(test)]")[0];

/** Takes what each module uses, and returns those that are in a circle or use one that is. */
function circles(uses) {
  const left = new Set(Object.keys(uses));
  const usedBy = (module) => [...new Set(uses[module])].filter((other) => other !== module && left.has(other));
  for (const _ of Object.keys(uses)) for (const module of left) if (usedBy(module).length === 0) left.delete(module);
  return [...left].map((module) => `${module}: ${usedBy(module)}`);
}

test("only a game's own folders, the lists of games and the command's help name a game", () => {
  const games = core.games();
  // Every board is drawn from tiles, so that word names a game only as a string or as a variant of an enum.
  const spellings = games.flatMap((name) =>
    name === "tiles"
      ? ['"tiles"', "::Tiles"]
      : [`(?<![a-z])${name}`, name[0].toUpperCase() + name.slice(1), name.toUpperCase()],
  );
  const names = new RegExp([...spellings, "핀볼", "뱀"].join("|"));
  const naming = [...sources("crate"), ...sources("www")].filter((path) => names.test(codeOf(path)));
  const isInGameFolder = (path) => games.some((game) => path.includes(`/${game}/`));
  expect(naming.filter((path) => !isInGameFolder(path)).sort()).toEqual([
    "crate/cli/src/main.rs",
    "crate/games/src/lib.rs",
    "www/games/index.ts",
  ]);
});

test.each(["core/src", "games/src/any", "classroom/src", "checker/src", "cli/src"])(
  "the modules of crate/%s form no circle",
  (folder) => {
    const root = `crate/${folder}`;
    const paths = sources(root);
    // `crate::Point` is a use of the module that the crate's first file takes it from.
    const owners = new Map();
    for (const path of paths.filter((path) => path === `${root}/lib.rs`))
      for (const [, module, names] of codeOf(path).matchAll(/^pub use (\w+)::([^;]+);/gm))
        for (const name of names.match(/\w+/g)) owners.set(name, module);
    const uses = {};
    for (const path of paths) {
      const module = path.slice(root.length + 1).match(/\w+/)[0];
      const imports = [...codeOf(path).matchAll(/(?<!\[`)\bcrate::(\w+|\{[^;]+)/g)];
      const used = imports.flatMap(([, names]) => names.match(/(?<!::)\b\w+/g));
      uses[module] = [...(uses[module] ?? []), ...used.map((name) => owners.get(name) ?? name)];
    }
    expect(
      Object.values(uses)
        .flat()
        .filter((other) => other in uses),
    ).not.toEqual([]);
    expect(circles(uses)).toEqual([]);
  },
);

test("the files of the command's check form no circle", () => {
  const uses = {};
  for (const path of sources("crate/cli/src/check"))
    uses[posix.basename(path, ".rs")] = [...codeOf(path).matchAll(/\bsuper::(\w+)/g)].map(([, name]) => name);
  expect(uses.runner).toContain("tools");
  expect(circles(uses)).toEqual([]);
});

test("the page's files form no circle, not even through their types", () => {
  const uses = {};
  for (const path of sources("www").filter((path) => /\.tsx?$/.test(path))) {
    const imports = [...codeOf(path).matchAll(/ from "(\.[^"?]+)"/g)];
    uses[path.replace(/\.tsx?$/, "")] = imports.map(([, target]) => posix.join(posix.dirname(path), target));
  }
  expect(uses["www/main"]).toContain("www/engine/core");
  expect(circles(uses)).toEqual([]);
});
