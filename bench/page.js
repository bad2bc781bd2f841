// The built page in headless Chromium.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "@playwright/test";
import { findChromium } from "../scripts/chromium.js";
import { scattered, serpentine, sweep } from "./inputs.js";
import { install } from "./probe.js";

/** @type {(values: number[], part: number) => string} */
const percentile = (values, part) =>
  ([...values].sort((a, b) => a - b)[Math.ceil(part * values.length) - 1] ?? 0).toFixed(1);
/** @type {(values: number[]) => string} */
const spread = (values) =>
  `median ${percentile(values, 0.5)} ms, 95th percentile ${percentile(values, 0.95)} ms, worst ${percentile(values, 1)} ms`;

/** @type {() => Promise<void>} */
export const benchPage = async () => {
  const server = spawn(process.execPath, ["package/gridstep-page.js", "--port", "0"]);
  const address = /http\S+/.exec(String(await once(server.stdout, "data")))?.[0] ?? "";
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--js-flags=--expose-gc", "--enable-precise-memory-info"],
  });

  /** @type {(input: string, tool?: string) => Promise<import("@playwright/test").Page>} */
  const open = async (input, tool) => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
    await page.addInitScript(install);
    await page.goto(address);
    await page
      .locator(".input-actions [type=file]")
      .setInputFiles({ name: "in", mimeType: "text/plain", buffer: Buffer.from(input) });
    await page.waitForTimeout(2500);
    if (tool) await page.getByRole("button", { name: tool, exact: true }).click();
    return page;
  };
  /** @type {(page: import("@playwright/test").Page, speed: string, from: number) => Promise<string>} */
  const playing = async (page, speed, from) => {
    await page.getByLabel("Speed").selectOption(speed);
    await page.getByTestId("timeline").fill(String(from));
    await page.getByRole("button", { name: "Play", exact: true }).click();
    return `${(await page.evaluate(() => window.probe.frameRate(3000))).toFixed(0)} frames a second`;
  };
  const seeking = async (/** @type {import("@playwright/test").Page} */ page) =>
    spread(await page.evaluate(() => window.probe.seeks(100)));
  const longest = async (/** @type {import("@playwright/test").Page} */ page) => {
    const tasks = await page.evaluate(() => window.probe.longTasks.splice(0));
    return `${tasks.length} tasks over 50 ms${tasks.length > 0 ? `, worst ${Math.max(...tasks)} ms` : ""}`;
  };

  console.log();
  let page = await open(scattered(1, 100, 0.3), "Block 3");
  console.log("edit on 100×100:", spread(await page.evaluate(() => window.probe.edits(200))));
  console.log("frames requested in 2 idle seconds:", await page.evaluate(() => window.probe.idleFrames(2000)));

  page = await open(serpentine(1, 100));
  console.log("replay on 100×100:", await playing(page, "fastest", 10_000));
  page = await open(sweep(200, 10_000));
  console.log("replay of a snake 10,000 long:", await playing(page, "fastest", 15_000));
  page = await open(sweep(1000, 10_000));
  console.log("seek in a snake's 1,000,000 steps:", await seeking(page));
  page = await open(serpentine(1, 1000));
  console.log("seek in a ball's 2,000,000 steps:", await seeking(page));
  await longest(page);
  console.log("playing on 1000×1000:", await playing(page, "fastest", 0), "|", await longest(page));

  page = await open(scattered(1, 1000, 0.3), "Block 3");
  await longest(page);
  await page.evaluate(() => window.probe.edits(60, 100));
  console.log("painting on 1000×1000:", await longest(page));

  page = await open(scattered(1, 20, 0.3), "Block 3");
  const megabytes = [];
  for (const edits of [1000, 5000, 5000])
    megabytes.push((await page.evaluate((count) => window.probe.memoryAfter(count), edits)).toFixed(1));
  console.log(`memory after 1,000, 6,000 and 11,000 edits: ${megabytes.join(", ")} MB`);

  await browser.close();
  server.kill();
};
