// How long the heaviest links hold the page.
import { HEAVY_LINKS } from "./heavy-links.js";
import { longTasks } from "./site.js";

/** Chromium opens no longer address, so such a link comes as a file. */
const LONGEST_ADDRESS = 2_000_000;

/** @type {(visit: import("./site.js").Visit) => Promise<void>} */
export const benchLinks = async (visit) => {
  for (const [name, make] of Object.entries(HEAVY_LINKS)) {
    const link = make();
    const page = await visit(link.length > LONGEST_ADDRESS ? "" : link);
    const file = { name: "link.txt", mimeType: "text/plain", buffer: Buffer.from(link) };
    if (link.length > LONGEST_ADDRESS) await page.locator("[data-testid=input-file]").setInputFiles(file);
    await page.locator("main:not(.loading)").waitFor();
    await page.evaluate(() => window.probe.calm(3000));
    console.log(`${name}, in ${link.length} characters:`, await longTasks(page));
  }
};
