// Links that unpack to a great deal open whole, with a bounded part of them on the page. `npm run bench` times them.
import { HEAVY_LINKS } from "../bench/heavy-links.js";
import { core } from "./core.js";
import { expect, test } from "./page.js";

const shownLength = (app) => app.page.evaluate(() => document.body.textContent.length);

for (const name of ["a caption of 500,000 letters", "a puzzle's caption", "one cell locked a million times"]) {
  test(`${name}: little of it is laid out, and all of it is shared`, async ({ page, drivers }) => {
    const link = HEAVY_LINKS[name]();
    const app = await drivers.of(page).go(`./${link}`);
    expect(await shownLength(app)).toBeLessThan(20_000);
    expect((await app.link()).endsWith(core.encode(core.decode(link)))).toBe(true);
  });
}

test("a long text is read a portion at a time", async ({ page, drivers }) => {
  const app = await drivers.of(page).go(`./${HEAVY_LINKS["a caption of 500,000 letters"]()}`);
  const text = app.id("scene").locator(".text");
  await expect(text).toHaveText(`${"a".repeat(3000)}… Show more`);
  await text.getByRole("button").click();
  await expect(text).toHaveText(`${"a".repeat(6000)}… Show more`);
});

test("a hand-in's long name is cut short", async ({ page, drivers }) => {
  const app = await drivers.of(page).go(`./${HEAVY_LINKS["a hand-in of 500,000 letters"]()}`);
  await expect(app.id("unmatched-hand-ins")).toContainText("not among your lessons");
  expect(await shownLength(app)).toBeLessThan(20_000);
});

test("a large comparison is the worker's job, and says so until it is there", async ({ page, drivers }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  // The first worker solves the board, and the second plays the mistakes.
  let workers = 0;
  await page.route("**/worker-*", (route) => (++workers === 1 ? route.continue() : held.then(() => route.continue())));
  const app = await drivers.of(page).go(`./${HEAVY_LINKS["60 mistakes on 1000×1000"]()}`);
  await expect(app.answer).toHaveText("3997");
  await expect(app.id("comparison")).toContainText("Working…");
  release();
  await expect(app.id("comparison")).toContainText("Step 1 is where they first differ");
});

test("a lesson of 3,000 scenes can be ended", async ({ page, drivers }) => {
  const app = await drivers.of(page).go(`./${HEAVY_LINKS["3,000 scenes"]()}`);
  await page.getByLabel("Scenes").selectOption("2999");
  await expect(app.id("scene")).toContainText("3000 / 3000");
  await expect(app.button("Write the program and check it")).toBeVisible();
});
