// What a new user sees first: few controls, a replay that explains itself, and a reason for every refusal.
import { core } from "./core.js";
import { expect, lines, test } from "./page.js";
import { check } from "./programs.js";

const LAPTOP = { viewport: { width: 1366, height: 650 } };

const controls = () =>
  [...document.querySelectorAll("button, a, select, input, textarea, summary, [tabindex]")]
    .filter((control) => control.checkVisibility())
    .map((control) => control.ariaLabel ?? control.textContent);

test("every problem's first screen has at most 32 controls, a legend, and the ways onward in view", async ({
  drivers,
}) => {
  const app = await drivers.profile(LAPTOP);
  for (const game of core.games()) {
    await app.page.goto("about:blank");
    await app.go(`./#${game}`);
    for (const part of [
      app.id("welcome"),
      app.id("board"),
      app.id("board-legend"),
      app.answer,
      app.button("Play"),
      app.button("Check my program"),
    ])
      await expect(part, game).toBeInViewport({ ratio: 1 });
    const shown = await app.page.evaluate(controls);
    expect(shown.length, `${game}: ${shown}`).toBeLessThanOrEqual(32);
    await expect(app.page.locator(".primary")).toHaveText(["Check my program", "Play"]);
  }
});

test("the page uses its own fonts", async ({ app }) => {
  const loaded = () =>
    [...document.fonts].filter(({ status }) => status === "loaded").map(({ family }) => family.replaceAll('"', ""));
  await expect.poll(() => app.page.evaluate(loaded)).toEqual(["Inter", "Inter", "JetBrains Mono"]);
});

test("the introduction leads on, and stays away once it is closed or a day has passed", async ({ app, drivers }) => {
  await app.press("All 12 problems");
  await expect(app.id("problems")).toBeVisible();
  await app.press("Board", "Hide this introduction");
  await app.page.reload();
  await expect(app.answer).toHaveText("9");
  await expect(app.id("welcome")).toBeHidden();

  const other = await (await drivers.profile()).go();
  await expect(other.id("welcome")).toBeVisible();
  await other.page.clock.setFixedTime(Date.now() + 48 * 3_600_000);
  await other.page.reload();
  await expect(other.answer).toHaveText("9");
  await expect(other.id("welcome")).toBeHidden();
});

test("a menu closes on Escape and on a click elsewhere, which keeps what was typed in it", async ({ app }) => {
  await app.press("More");
  await app.page.keyboard.press("Escape");
  await expect(app.button("Copy the input")).toBeHidden();
  await expect(app.button("More")).toBeFocused();
  await app.load("4/0/0");
  await app.openSizeMenu();
  await app.size.fill("6");
  await app.answer.click();
  await expect(app.size).toBeHidden();
  await expect(app.text).toHaveValue(lines("6/0/0"));
});

test("the list of steps and the timeline's marks are the events, and a click goes to one", async ({ app }) => {
  await app.load("5/1/1 3/1/3 D");
  await app.press("Steps");
  const [rows, marks] = [app.id("steps").getByRole("listitem"), app.id("timeline-marks").locator("path")];
  await expect(rows.locator("button > b")).toHaveText(["0", "2", "3", "8"]);
  await expect(marks).toHaveAttribute("d", "M250 0v1M375 0v1M1000 0v1");
  await rows.filter({ hasText: "apple" }).click();
  await expect(app.id("timeline")).toHaveValue("2");
  await app.id("timeline").fill("5");
  await expect(rows.locator("[aria-current] > b")).toHaveText("3");
  await app.page.getByLabel("List every step").check();
  await expect(rows).toHaveCount(9);
  await app.press("Predict the answer");
  await expect(app.button("Steps")).toBeHidden();
  await expect(marks).toHaveAttribute("d", "");
});

test("the list follows a long replay, and names the first difference", async ({ app }) => {
  await app.load("900/0/0");
  await app.press("Steps");
  await app.page.getByLabel("List every step").check();
  await app.id("timeline").fill("780");
  await expect(app.id("steps").locator("[aria-current] > b")).toHaveText("780");
  await expect(app.id("steps").locator("[aria-current]")).toBeInViewport();
  await app.press("My program", "Look through common mistakes", "Example: Swaps L and D");
  await app.id("mistaken-answer").waitFor();
  await app.go(await app.link());
  await app.press("Steps");
  await expect(app.id("timeline-marks").locator(".difference")).toHaveCount(1);
  await expect(app.id("steps").locator("[aria-current]")).toContainText("First difference");
});

test("a stroke says why it did less or more than asked", async ({ app }) => {
  await app.load("4/0/0");
  await app.drag([1, 1], [1, 2]);
  await expect(app.id("board-note")).toHaveText("An apple cannot go on (1, 1), because the snake starts there.");
  await expect(app.text).toHaveValue(lines("4/1/1 2/0"));
  await app.click(3, 3);
  await expect(app.id("board-note")).toBeEmpty();

  await app.load("1/3/6 0 0/0 5 0/0 6 0");
  await app.click(2, 2);
  await expect(app.id("board-note")).toContainText("only from an empty cell");
  await app.press("Erase");
  await app.click(1, 1);
  await expect(app.id("board-note")).toContainText("the other end at (3, 2) was removed too");
});

test("a new board starts with the first tool, not the eraser", async ({ app }) => {
  await app.press("Snake", "Erase");
  await app.newBoard(3);
  await app.click(2, 2);
  await expect(app.text).toHaveValue(lines("3/1/2 2/0"));
});

test("the arrow keys steer whenever the hint says so", async ({ app }) => {
  const hint = app.page.locator(".hint");
  await app.load("5/0/0");
  await app.press("Steer");
  await app.id("timeline").fill("2");
  await expect(hint).toContainText("arrow keys");
  await app.page.keyboard.press("ArrowDown");
  await expect(app.text).toHaveValue(lines("5/0/1/2 D"));
  for (const field of [app.text, app.game]) {
    await field.focus();
    await expect(hint).not.toContainText("arrow keys");
  }
  await app.click(2, 2);
  await expect(hint).toContainText("arrow keys");
});

test("a link that is too long for a QR code says so", async ({ app }) => {
  await app.press("Boards");
  await app.page.getByRole("dialog").getByLabel("Size").fill("80");
  await app.press("Random board", "Share");
  await expect(app.page.getByRole("dialog")).toContainText("There is no QR code");
  await expect(app.id("qr")).toBeHidden();
});

test("My program shows no board until there is a failure, and each wrong example gets its cause", async ({
  drivers,
}) => {
  test.slow();
  const app = await (await drivers.profile(LAPTOP)).go("./#check");
  for (const game of core.games()) {
    await app.game.selectOption(game);
    await expect(app.id("board")).toBeHidden();
    await app.press("Try a wrong example");
    await expect(app.id("check-result"), game).toHaveAttribute("data-verdict", "wrong", { timeout: 60_000 });
    await expect(app.game).toHaveValue(game);
    await expect(app.id("suspects"), game).toContainText("Likely cause");
    for (const part of [app.id("failing-input"), app.id("suspects"), app.id("board")])
      await expect(part, game).toBeInViewport({ ratio: 0.99 });
    if (game === "snake") await expect(app.page.locator(".blamed")).toBeInViewport({ ratio: 0.5 });
    await app.id("program").fill("");
  }
});

test("without a board, My program shares its own address, and a pasted input comes into view", async ({ app }) => {
  await app.press("My program");
  await app.button("Try a wrong example").waitFor();
  expect(new URL(await app.link()).hash).toBe("#check");
  await app.paste(lines("6/0/0"));
  await expect(app.id("board")).toBeVisible();
  await expect(app.answer).toHaveText("6");
});

test("a failure without a known cause says so, and the editor scrolls to its line", async ({ drivers }) => {
  const app = await (await drivers.profile(LAPTOP)).go("./#check");
  await check(
    app,
    [
      "snake/listings/solution.py",
      ["from collections", `${"#\n".repeat(200)}from collections`],
      ["if time in turns", "if time in turns and time != 3"],
    ],
    "wrong",
    "No cause was found",
  );
  await expect(app.page.locator(".cm-line.blamed")).toBeInViewport({ ratio: 0.5 });
});
