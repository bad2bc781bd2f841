// What the linters cannot see: who names a game, and circles among the core's modules.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const sources = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .filter((path) => /\.(rs|tsx?|css|py)$/.test(path) && !/\/(generated|tests)\//.test(path));
/** Without its unit tests, which need examples. */
const codeOf = (path) => readFileSync(path, "utf8").split("#[cfg(test)]")[0];

test("only games/ and the command's entry point name a game", () => {
  const games = readdirSync("www/games").filter((name) => !name.includes("."));
  const spellings = games.flatMap((name) => [
    `(?<![a-z])${name}`,
    name[0].toUpperCase() + name.slice(1),
    name.toUpperCase(),
  ]);
  const names = new RegExp([...spellings, "핀볼", "뱀"].join("|"));
  const naming = [...sources("crate"), ...sources("www")].filter((path) => names.test(codeOf(path)));
  expect(naming.filter((path) => !path.includes("/games/"))).toEqual(["crate/cli/src/main.rs"]);
});

test("the core's modules form no circle", () => {
  const root = "crate/core/src";
  const owners = new Map();
  for (const [, module, names] of codeOf(`${root}/lib.rs`).matchAll(/^pub use (\w+)::([^;]+);/gm))
    for (const name of names.match(/\w+/g)) owners.set(name, module);
  const uses = {};
  for (const path of sources(root)) {
    const module = path.slice(root.length + 1).match(/\w+/)[0];
    const paths = [...codeOf(path).matchAll(/\bcrate::(\w+|\{[^;]+)/g)];
    const used = paths.flatMap(([, names]) => names.match(/(?<!::)\b\w+/g)).map((name) => owners.get(name) ?? name);
    uses[module] = [...(uses[module] ?? []), ...used.filter((other) => other !== module)];
  }
  expect(uses.games).toContain("traits");
  // Whatever uses nothing that is left is in no circle.
  const left = new Set(Object.keys(uses));
  for (const _ of Object.keys(uses))
    for (const module of left) if (!uses[module].some((other) => left.has(other))) left.delete(module);
  expect(
    [...left].map((module) => `${module}: ${[...new Set(uses[module])].filter((other) => left.has(other))}`),
  ).toEqual([]);
});
