// A class's programs by the command and in the page, and one wrong Java program through the helper.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { releaseCommand, run, targetFolder } from "../scripts/tools.js";
import { median, REACH, watchMemory } from "./site.js";

/** @typedef {import("./site.js").Page} Page */

const folder = join(targetFolder(), "bench/class");

/** What is written wrong in a listing, in any of its languages. One of each game's never ends. @type {Record<string, [RegExp, string][]>} */
const FAULTS = {
  snake: [[/board\[1\]\[1\] = BODY;?/, ""]],
  pinball: [
    [/(2, 0, 3), 1/, "$1, 2"],
    [/cell >= 6/, "cell >= 7"],
  ],
};

/** Writes each listing with each fault, and then right ones until there are 25, over and over. @type {(count: number) => string[]} */
const writeClass = (count) => {
  const all = Object.entries(FAULTS).flatMap(([game, faults]) => {
    const listings = `crate/games/src/${game}/listings`;
    const names = readdirSync(listings).filter((name) => !name.endsWith(".json"));
    return names.map((name) => ({ name, faults, source: readFileSync(join(listings, name), "utf8") }));
  });
  const wrong = all.flatMap(({ name, source, faults }) =>
    faults.map((fault) => ({ name, source: source.replace(...fault) })),
  );
  const programs = [...wrong, ...all, ...all, ...all].slice(0, 25);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  return Array.from({ length: count }, (_, index) => {
    const { name = "", source = "" } = programs[index % programs.length] ?? {};
    const path = join(folder, `student${index}-${name}`);
    // The comment makes each program a different one, so that no build can be reused.
    writeFileSync(path, `${source}${name.endsWith(".py") ? "#" : "//"} ${index}\n`);
    return path;
  });
};

/** @type {(what: string, started: number, megabytes: number, verdicts: string[]) => void} */
const report = (what, started, megabytes, verdicts) => {
  const counts = [...new Set(verdicts)].map((kind) => `${verdicts.filter((each) => each === kind).length} ${kind}`);
  const seconds = ((performance.now() - started) / 1000).toFixed(0);
  console.log(`${verdicts.length} programs ${what}: ${seconds} s, ${megabytes.toFixed(0)} MB, ${counts.join(", ")}`);
};

/** The memory is that of the command itself, without the programs that it runs. @type {(count: number) => Promise<void>} */
export const benchClassByCommand = async (count) => {
  run("cargo", ["build", "--release", "--locked"]);
  writeClass(count);
  const command = releaseCommand();
  const started = performance.now();
  const check = spawn(command, ["check", "--json", folder], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  let peak = 0;
  const timer = setInterval(() => {
    peak = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${check.pid}/status`, "utf8"))?.[1] ?? peak);
  }, 200);
  check.on("exit", () => clearInterval(timer));
  const rows = /** @type {{ verdict: string }[]} */ (JSON.parse(await text(check.stdout)));
  report(
    "by the command",
    started,
    peak / 1024,
    rows.map(({ verdict }) => verdict),
  );
};

/** Downloads the helper and starts it. Returns a function that stops it. @type {(page: Page) => Promise<() => void>} */
const startHelper = async (page) => {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByTestId("java-helper").click()]);
  const path = join(targetFolder(), "bench/GridstepHelper.java");
  await download.saveAs(path);
  const helper = spawn("java", [path]);
  await once(helper.stdout, "data");
  await page.locator("[data-state=connected]").waitFor();
  return () => void helper.kill();
};

/** This is a first visit, so the time includes downloading Python and the C++ compiler. @type {(visit: import("./site.js").Visit, count: number) => Promise<void>} */
export const benchClassInPage = async (visit, count) => {
  const page = await visit("#check/class", "allow");
  await page.getByTestId("class-files").setInputFiles(writeClass(count));
  const [stopHelper, peakMemory, started] = [await startHelper(page), await watchMemory(page), performance.now()];
  await page.getByTestId("check-start").click();
  const rows = page.getByTestId("class-row");
  await rows.nth(count - 1).waitFor({ timeout: 0 });
  report(
    "in the page",
    started,
    peakMemory(),
    await rows.evaluateAll((all) => all.map((row) => `${row.dataset.verdict}`)),
  );
  for (const row of await rows.and(page.locator("[data-verdict=skipped]")).allInnerTexts()) console.log(row);
  stopHelper();
};

/** @type {(visit: import("./site.js").Visit) => Promise<void>} */
export const benchHelper = async (visit) => {
  const page = await visit("#check");
  const source = readFileSync("crate/games/src/snake/listings/Main.java", "utf8").replace("board[1][1] = BODY;", "");
  /** @type {(number: number) => Promise<void>} */
  const open = (number) =>
    page
      .getByTestId("program-file")
      .setInputFiles({ name: "Main.java", mimeType: "text/plain", buffer: Buffer.from(`${source}// ${number}`) });
  await open(0);
  const [stopHelper, verdicts, paths] = [
    await startHelper(page),
    /** @type {number[]} */ ([]),
    /** @type {number[]} */ ([]),
  ];
  for (const number of [1, 2, 3, 4, 5]) {
    await open(number);
    await page.waitForTimeout(2 * REACH);
    const started = performance.now();
    await page.getByTestId("check-start").click();
    for (const [selector, times] of /** @type {const} */ ([
      [".result-head .wrong", verdicts],
      ["[data-verdict=wrong]", paths],
    ])) {
      await page.waitForFunction((wanted) => document.querySelector(wanted), selector);
      times.push((performance.now() - started) / 1000);
    }
  }
  console.log(`snake Main.java through the helper: verdict after ${median(verdicts)} s, path after ${median(paths)} s`);
  stopHelper();
};
