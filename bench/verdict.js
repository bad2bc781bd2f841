// From pressing Check to the verdict on a wrong program, on a page whose runtime is cached but not yet started.
import { readFileSync } from "node:fs";

/** @type {[game: string, fault: [RegExp, string]][]} */
const FAULTS = [
  ["snake", [/board\[1\]\[1\] = BODY;?/, ""]],
  ["pinball", [/cell >= 6/, "cell >= 7"]],
];

/** @type {(visit: import("./site.js").Visit) => Promise<void>} */
export const benchVerdict = async (visit) => {
  for (const name of ["solution.py", "solution.cpp"]) {
    const page = await visit("#check", "allow");
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    /** @type {(fault: (typeof FAULTS)[number], round: number) => Promise<number>} */
    const check = async ([game, fault], round) => {
      const source = readFileSync(`crate/core/src/games/${game}/listings/${name}`, "utf8").replace(...fault);
      const buffer = Buffer.from(source + "\n".repeat(round));
      await page.reload();
      await page.getByTestId("program-file").setInputFiles({ name, mimeType: "text/plain", buffer });
      // As long as it takes a hand to get to the button.
      await page.waitForTimeout(1000);
      const started = performance.now();
      await page.getByTestId("check-start").click();
      await page.locator("[data-verdict=wrong]").waitFor({ timeout: 120_000 });
      return (performance.now() - started) / 1000;
    };
    for (const fault of FAULTS) {
      const seconds = [];
      // The first fills the cache.
      for (const round of [0, 1, 2, 3]) seconds.push((await check(fault, round)).toFixed(1));
      console.log(`Check to verdict, ${fault[0]} ${name}: ${seconds.slice(1).join(", ")} s`);
    }
  }
};
