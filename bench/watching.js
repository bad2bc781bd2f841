// From pressing "Watch it run" to the first frame, on a fresh page whose runtime is cached, and what a full recording costs.
import { readFileSync } from "node:fs";
import { longTasks, median, REACH, spread, watchMemory } from "./site.js";

/** @type {(game: string, name: string) => string} */
const listing = (game, name) => readFileSync(`crate/games/src/${game}/listings/${name}`, "utf8");
/** @type {(rows: number, columns: number, cell: (row: number, column: number) => number) => string} */
const board = (rows, columns, cell) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => cell(row, column)).join(" "),
  ).join("\n");
const DUST = `7 8 5\n${board(7, 8, (row, column) => (column === 0 && (row === 2 || row === 3) ? -1 : (row * column * 7) % 40))}\n`;
/** Every tomato but the first ripens, and each is one change. */
const TOMATOES = `1000 1000\n${board(1000, 1000, (row, column) => Number(row + column === 0))}\n`;
const COUNTING = "a = [[0] * 50 for _ in range(50)]\nfor i in range(1100000):\n    a[i % 50][i // 50 % 50] = i\n";

/** What is watched, its file's name, its source, its input, and how often. @type {[string, string, string, string, number][]} */
const RUNS = [
  ["Fine dust, 7×8 for 5 seconds", "a.py", listing("dust", "solution.py"), DUST, 5],
  ["Fine dust, 7×8 for 5 seconds", "a.cpp", listing("dust", "solution.cpp"), DUST, 3],
  ["1,000,000 different values", "a.py", COUNTING, "", 1],
  ["Tomatoes, 1000×1000", "a.cpp", listing("tomatoes", "solution.cpp"), TOMATOES, 1],
];

/** @type {(visit: import("./site.js").Visit) => Promise<void>} */
export const benchWatching = async (visit) => {
  for (const [what, name, source, input, count] of RUNS) {
    const page = await visit("#check", "allow");
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    /** @type {(source: string, input: string) => Promise<number>} */
    const watch = async (source, input) => {
      await page.evaluate(() => addEventListener("pagehide", () => sessionStorage.clear()));
      await page.reload();
      await page.getByTestId("other-problem").click();
      await page
        .getByTestId("program-file")
        .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(source) });
      await page
        .getByTestId("watch-input")
        .evaluate((field, input) => Object.assign(field, { value: input }).dispatchEvent(new Event("input")), input);
      await page.waitForTimeout(REACH);
      const started = performance.now();
      await page.getByTestId("watch-start").click();
      await page.waitForFunction(() => document.querySelector("[data-testid=recording] canvas"), undefined, {
        timeout: 300_000,
      });
      return (performance.now() - started) / 1000;
    };
    // This fills the cache.
    await watch(listing("dust", name.replace("a", "solution")), DUST);
    const [peakMemory, seconds] = [await watchMemory(page), /** @type {number[]} */ ([])];
    while (seconds.length < count) seconds.push(await watch(source, input));
    console.log(`${what}, ${name}: on screen after ${median(seconds)} s,`, await longTasks(page));
    await page.getByLabel("A frame for").selectOption({ label: "each change" });
    console.log("  a seek:", spread(await page.evaluate(() => window.probe.seeks(100))));
    console.log(`  peak memory: ${peakMemory().toFixed(0)} MB`);
  }
};
