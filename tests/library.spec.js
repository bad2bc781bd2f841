import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { solve, start, step } from "../package/node.js";
import { expect, test } from "./page.js";

test("the README's example prints what it says", () => {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync("README.md", "utf8"));
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", example], {
    encoding: "utf8",
    env: { NO_COLOR: "1" },
  });
  expect(printed.trim().split("\n")).toEqual([...example.matchAll(/\/\/ (.*)/g)].map(([, said]) => said));
});

test("a launch is stepped to its end, and bad input or arguments throw", () => {
  const board = "1\n1\n0\n";
  const run = start(board, { launch: { at: { row: 1, column: 1 }, direction: "up" } });
  expect(step(run).events).toEqual([
    { type: "moved", direction: "up" },
    { type: "bounced", block: 5, face: "wall", to: "down" },
  ]);
  expect([step(run).frame.count, step(run)]).toEqual([1, undefined]);
  expect(() => solve("5\n0\n1\n3 X")).toThrow("unknown-turn at line 4, column 3");
  expect(() => solve(board, { game: "chess" })).toThrow(TypeError);
  expect(() => start(board, { launch: { at: { row: 2, column: 1 }, direction: "up" } })).toThrow(RangeError);
});

test("an index is a whole number that names a case", () => {
  const input = "2\n1\n0\n2\n5 0\n5 5\n";
  const first = (index) => step(start(input, { index })).frame.at;
  expect(first(1)).not.toEqual(first(0));
  expect([first(undefined), first(null), first("1")]).toEqual([first(0), first(0), first(1)]);
  for (const index of ["x", "", Number.NaN, 0.5, Infinity, {}, [], true])
    expect(() => start(input, { index }), String(index)).toThrow(TypeError);
  for (const index of [2, -1, 2 ** 32, -(2 ** 32)]) expect(() => start(input, { index })).toThrow(RangeError);
});

test("a declared problem is named by its name or number, and its steps say which cells change", () => {
  const maze = "1 2\n00\n";
  expect(solve(maze, { game: 2206 })).toMatchObject({ game: "breakwall", cases: [{ answer: 2, output: "2\n" }] });
  expect(() => solve(maze)).toThrow("reads-as");
  const run = start("3 4\n1 1 2\n1 1 1 1\n1 0 0 1\n1 1 1 1\n", { game: "vacuum" });
  expect(step(run)).toMatchObject({ events: [{ type: "clean" }], changes: [{ at: { row: 2, column: 2 }, value: 2 }] });
  expect(step(run).frame).toMatchObject({ at: { row: 2, column: 3 }, direction: "right", count: 1 });
});

test("the library runs in a browser", async ({ page }) => {
  await page.route("**/package/**", (route) =>
    route.fulfill({ path: new URL(route.request().url()).pathname.slice(1) }),
  );
  await page.goto("../blog");
  expect(await page.evaluate(async () => (await import("/package/index.js")).solve("9\n0\n0").cases)).toEqual([
    { answer: 9, output: "9\n", cause: "wall" },
  ]);
});
