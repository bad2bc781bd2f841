// From pressing Check to the verdict on a wrong program, and to its path, on a fresh page whose runtime is cached.
import { readFileSync } from "node:fs";
import { median, REACH } from "./site.js";

/** The last is in no catalogue, so the search for its cause tries everything. @type {[string, RegExp, string][]} */
const FAULTS = [
  ["snake", /board\[1\]\[1\] = BODY;?/, ""],
  ["pinball", /cell >= 6/, "cell >= 6 && cell < 10"],
  ["pinball", /cell >= 6/, "cell >= 7"],
];

/** @type {(visit: import("./site.js").Visit) => Promise<void>} */
export const benchVerdict = async (visit) => {
  for (const name of ["solution.py", "solution.cpp"]) {
    const page = await visit("#check", "allow");
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    /** @type {(source: string) => Promise<{ verdict: number, path: number }>} */
    const check = async (source) => {
      await page.evaluate(() => addEventListener("pagehide", () => sessionStorage.clear()));
      await page.reload();
      await page
        .getByTestId("program-file")
        .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(source) });
      await page.waitForTimeout(REACH);
      const started = performance.now();
      /** @type {(selector: string) => Promise<number>} */
      const until = async (selector) => {
        await page.waitForFunction((wanted) => document.querySelector(wanted), selector, { timeout: 120_000 });
        return (performance.now() - started) / 1000;
      };
      await page.getByTestId("check-start").click();
      return { verdict: await until(".result-head .wrong"), path: await until("[data-verdict=wrong]") };
    };
    /** @type {(what: string, source: string) => Promise<void>} */
    const report = async (what, source) => {
      const runs = [await check(source), await check(source), await check(source)];
      const [verdict, path] = [median(runs.map((run) => run.verdict)), median(runs.map((run) => run.path))];
      console.log(`${what}: verdict after ${verdict} s, path after ${path} s`);
    };
    for (const [index, [game, from, to]] of FAULTS.entries()) {
      const listing = readFileSync(`crate/games/src/${game}/listings/${name}`, "utf8");
      const source = listing.replace(from, name.endsWith("py") ? to.replace("&&", "and") : to);
      // This fills the cache.
      if (index === 0) await check(source);
      await report(`${game} ${name} with "${to}"`, source);
      if (index === 0 && name.endsWith("cpp"))
        await report("the same with bits/stdc++.h", `#include <bits/stdc++.h>\n${source}`);
    }
  }
};
