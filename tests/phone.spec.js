import { core } from "./core.js";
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
  test(`board, Play, rule and answer are on a phone's first screen in ${locale}`, async ({ drivers }) => {
    const app = await drivers.profile({ ...PHONE, locale });
    for (const game of core.games()) {
      await app.page.goto("about:blank");
      await app.go(`./#${game}`);
      for (const part of [
        app.id("board"),
        app.page.locator(".play"),
        app.answer,
        app.id("share"),
        app.page.locator(".gist"),
      ])
        await expect(part, game).toBeInViewport({ ratio: 1 });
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
  await app.id("puzzle").waitFor();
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

/** The distance from the top of the page, however far it is scrolled. */
const topOf = (locator) => locator.evaluate((element) => Math.round(element.getBoundingClientRect().top + scrollY));

test("the cases and the tools are right above the board", async ({ drivers }) => {
  const app = await (await drivers.profile(PHONE)).go();
  await app.load("2/2/0 0/0 0/1/0");
  const board = await topOf(app.id("board"));
  for (const part of [app.id("cases"), app.button("Launch")]) {
    expect(await topOf(part)).toBeLessThan(board);
    expect(await topOf(part)).toBeGreaterThan(board - 200);
  }
});

test("an explanation, a verdict or a hint does not move the board", async ({ drivers }) => {
  const app = await drivers.profile(PHONE);
  for (const [address, way, reveal] of [
    ["#lesson/snake/7", [], ["Show the answer"]],
    ["#snake", ["Predict the answer"], ["Show the answer"]],
    ["#pinball", ["Puzzles", "2. The missing link"], ["Hint", "Check"]],
  ]) {
    await app.page.goto("about:blank");
    await app.go(`./${address}`);
    await app.press(...way);
    await app.button(reveal[0]).waitFor();
    const before = await topOf(app.id("board"));
    await app.press(...reveal);
    await expect(app.id("verdict")).not.toBeEmpty();
    expect(await topOf(app.id("board")), address).toBe(before);
  }
});

/** Whatever sticks out of the screen, or has text that its own box cuts off. Code and inputs scroll or end in "…". */
const clipped = () =>
  [...document.querySelectorAll("#app *")]
    .filter(
      (each) =>
        each.checkVisibility() &&
        !each.closest(
          "svg, .text-box, .editor, .running, .name, .chips, .visually-hidden, pre, textarea, select, input",
        ),
    )
    .filter((each) => {
      const { left, right, width } = each.getBoundingClientRect();
      const hides = /hidden|clip/.test(getComputedStyle(each).overflow) || each.matches("button");
      const isCut =
        each.scrollWidth > each.clientWidth + 1 ||
        (!each.matches("button") && each.scrollHeight > each.clientHeight + 1);
      return width > 0 && (left < -1 || right > document.documentElement.clientWidth + 1 || (hides && isCut));
    })
    .map((each) => each.outerHTML.slice(0, 90));

for (const locale of ["en", "ko"]) {
  test(`nothing is clipped with text at 200% in ${locale}`, async ({ drivers }) => {
    const app = await drivers.profile({ ...PHONE, isMobile: false, locale });
    const tools = await app.page.context().newCDPSession(app.page);
    const scenes = ["lesson/snake/7", "lesson/snake/9", "lesson/pinball/10", "lesson/maze/5"];
    for (const route of [
      "pinball",
      "snake",
      "dust",
      "problems",
      "check",
      "lessons",
      "lessons/write",
      "lessons/mark",
      "puzzles",
      "puzzles/set",
      ...scenes,
    ]) {
      await app.page.goto("about:blank");
      await app.go(`./#${route}`);
      await tools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
      await expect(app.page.locator("html")).toHaveCSS("font-size", "30px");
      expect.soft(await app.page.evaluate(clipped), route).toEqual([]);
      for (const menu of await app.page.locator(".menu > button:enabled:visible").all()) {
        await menu.click();
        expect.soft(await app.page.evaluate(clipped), `${route}, ${await menu.textContent()}`).toEqual([]);
        await app.page.keyboard.press("Escape");
      }
    }
  });
}
