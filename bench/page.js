// Editing, seeking and playing in the page.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { scattered, serpentine, sweep } from "./inputs.js";
import { chooseSpeed, longTasks, spread } from "./site.js";

/** @typedef {import("./site.js").Page} Page */

/** @type {(page: Page, name: string) => Promise<void>} */
const chooseTool = async (page, name) => {
  await page.getByRole("button", { name: "Blocks and holes" }).click();
  await page.getByRole("button", { name, exact: true }).click();
};

/** @type {(visit: import("./site.js").Visit) => Promise<void>} */
export const benchPage = async (visit) => {
  const file = join(mkdtempSync(join(tmpdir(), "gridstep-bench-")), "input.txt");
  /** @type {(input: string, tool?: string) => Promise<Page>} */
  const open = async (input, tool) => {
    const page = await visit();
    const chooser = await page.waitForSelector("[data-testid=input-file]", { state: "attached" });
    await page.evaluate(() => window.probe.calm(1000));
    await longTasks(page);
    // Playwright would decode a buffer in the page, as a long task.
    writeFileSync(file, input);
    await chooser.setInputFiles(file);
    await page.waitForTimeout(2500);
    await page.evaluate(() => window.probe.calm(500));
    if (tool) await chooseTool(page, tool);
    return page;
  };
  /** @type {(page: Page, speed: string, from: number) => Promise<string>} */
  const playing = async (page, speed, from) => {
    await chooseSpeed(page, speed);
    await page.getByTestId("timeline").fill(String(from));
    await page.getByRole("button", { name: "Play", exact: true }).click();
    return `${(await page.evaluate(() => window.probe.frameRate(3000))).toFixed(0)} frames a second`;
  };
  const seeking = async (/** @type {Page} */ page) => spread(await page.evaluate(() => window.probe.seeks(100)));

  let page = await open(scattered(1, 100, 0.3), "Block 3");
  console.log("edit on 100×100:", spread(await page.evaluate(() => window.probe.edits(200))));
  console.log("frames requested in 2 idle seconds:", await page.evaluate(() => window.probe.idleFrames(2000)));

  page = await open(serpentine(1, 100));
  console.log("replay on 100×100:", await playing(page, "Fastest", 10_000));
  page = await open(sweep(200, 10_000));
  console.log("replay of a snake 10,000 long:", await playing(page, "Fastest", 15_000));
  page = await open(sweep(1000, 10_000));
  console.log("opening a file of Snake on 1000×1000:", await longTasks(page));
  console.log("seek in a snake's 1,000,000 steps:", await seeking(page));
  page = await open(serpentine(1, 1000));
  console.log("seek in a ball's 2,000,000 steps:", await seeking(page));
  await longTasks(page);
  console.log("playing on 1000×1000:", await playing(page, "Fastest", 0), "|", await longTasks(page));

  page = await open(scattered(1, 1000, 0.3));
  console.log("opening a file of Pinball on 1000×1000:", await longTasks(page));
  await chooseTool(page, "Block 3");
  await longTasks(page);
  await page.evaluate(() => window.probe.edits(60, 100));
  console.log("painting on 1000×1000:", await longTasks(page));

  for (const [game, input] of Object.entries({ Pinball: serpentine(1, 1000), Snake: sweep(1000, 10_000) })) {
    page = await open(input);
    await page.getByRole("button", { name: "My program", exact: true }).click();
    await page.getByRole("button", { name: "Other ways to check" }).click();
    await page.getByRole("button", { name: "Look through common mistakes" }).click();
    // Playwright's searches by role and text are long tasks themselves, so none is made while tasks are counted.
    const box = await page.locator(".catalogue").getByRole("checkbox").nth(2).elementHandle();
    await page.evaluate(() => window.probe.calm(2000));
    await longTasks(page);
    await box?.click();
    await page.waitForFunction(
      () => /first differ|no difference/.test(document.querySelector("[data-testid=comparison]")?.textContent ?? ""),
      undefined,
      { polling: 200 },
    );
    await page.evaluate(() => window.probe.calm(1000));
    console.log(`a comparison of ${game} on 1000×1000:`, await longTasks(page));
  }

  page = await open(scattered(1, 20, 0.3), "Block 3");
  const megabytes = [];
  for (const edits of [1000, 5000, 5000])
    megabytes.push((await page.evaluate((count) => window.probe.memoryAfter(count), edits)).toFixed(1));
  console.log(`memory after 1,000, 6,000 and 11,000 edits: ${megabytes.join(", ")} MB`);
  rmSync(dirname(file), { recursive: true });
};
