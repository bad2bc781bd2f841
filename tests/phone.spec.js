import { expect, lines, test } from "./page.js";

const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

/** A finger's drag, as the browser itself sees one. */
async function swipe(app, [x, y], down) {
  const session = await app.page.context().newCDPSession(app.page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  for (let part = 1; part <= 10; part++) await touch("touchMove", { x, y: y + (down * part) / 10 });
  await touch("touchEnd");
}

const smallTargets = () =>
  [
    ...(document.querySelector("dialog:modal") ?? document).querySelectorAll(
      "button, select, a, summary, .check, input:not([type=checkbox])",
    ),
  ]
    .filter((target) => target.checkVisibility())
    .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 40)
    .map((target) => target.outerHTML.slice(0, 100));

for (const locale of ["en", "ko"]) {
  test(`board, Play and answer are on a phone's first screen in ${locale}`, async ({ drivers }) => {
    const app = await (await drivers.profile({ ...PHONE, locale })).go();
    for (const game of await app.page.locator("header .choice > button").all()) {
      await game.tap();
      await expect(game).toHaveAttribute("aria-pressed", "true");
      for (const part of [app.id("board"), app.page.locator(".play"), app.answer, app.id("share")])
        await expect(part).toBeInViewport({ ratio: 1 });
      expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    }
  });
}

test("help is within reach, and every target is 40 px", async ({ drivers }) => {
  const app = await (await drivers.profile(PHONE)).go();
  await app.load("2/2/0 0/0 0/1/0");
  for (const [way, shown] of [
    [[], app.id("cases")],
    [["Code"], app.id("variables")],
    [["Snake", "Turns"], app.id("turns")],
    [["Help and settings"], app.page.getByText("a swipe scrolls the page")],
    [["The problem and its rules"], app.id("problem")],
    [["Close", "Boards"], app.id("my-boards")],
    [["Close", "Share"], app.id("share-link")],
  ]) {
    await app.press(...way);
    await shown.waitFor();
    expect(await app.page.evaluate(smallTargets), way.join()).toEqual([]);
  }
});

test("a puzzle starts with its tool in hand", async ({ drivers }) => {
  const app = await (await drivers.profile(PHONE)).go();
  await app.load("1/3/0 0 3/0 0 0/0 0 4");
  await app.press("Puzzles", "Make a puzzle");
  await app.page.getByLabel("What players must do").selectOption("best-launch");
  await app.press("Try it");
  const [from, to] = [await app.spot(2, 1), await app.spot(3, 1)];
  await swipe(app, from, to[1] - from[1]);
  await app.press("Check");
  await expect(app.id("verdict")).toContainText("That scores 1");
});

test("a swipe scrolls, and draws only with a tool in hand", async ({ drivers }) => {
  const app = await (await drivers.profile(PHONE)).go();
  await app.load("4/0/0");
  await app.page.evaluate(() => scrollTo(0, 0));
  await app.page.touchscreen.tap(...(await app.spot(2, 2)));
  await swipe(app, await app.spot(4, 3), -150);
  await expect.poll(() => app.page.evaluate(() => scrollY)).toBeGreaterThan(50);
  await expect(app.text).toHaveValue(lines("4/0/0"));

  await app.press("Apple");
  await app.page.evaluate(() => scrollTo(0, 100));
  const [from, to] = [await app.spot(4, 3), await app.spot(3, 3)];
  await swipe(app, from, to[1] - from[1]);
  await expect(app.text).toHaveValue(lines("4/2/4 3/3 3/0"));
  await app.press("Apple");
  await expect(app.id("board")).toHaveCSS("touch-action", "pan-y");
});
