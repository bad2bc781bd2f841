import { emptyBoard, expect, lines, test } from "./page.js";

test("a board drawn with the mouse, replayed and shared opens the same in another profile", async ({
  app,
  drivers,
}) => {
  await app.button("Boards").click();
  await app.page.getByRole("dialog").getByLabel("Size").fill("5");
  await app.button("New board").click();
  await expect(app.answer).toHaveText("1");
  await app.press("Block 5");
  await app.drag([5, 1], [5, 5]);
  await app.press("Block 3");
  await app.click(1, 4);
  await app.press("Wormhole");
  await app.click(3, 4);
  await expect(app.sentence).toContainText("needs a partner");
  await app.click(2, 1);
  await app.drag([2, 1], [2, 2]);
  const drawn = lines("1/5/0 0 0 3 0/0 6 0 0 0/0 0 0 6 0/0 0 0 0 0/5 5 5 5 5");
  await expect(app.text).toHaveValue(drawn);

  await app.button("Launch").click();
  await app.drag([1, 2], [1, 3]);
  await app.press("Next event");
  await app.press("Next event");
  await expect(app.sentence).toContainText("enters wormhole 6 at (3, 4) and comes out at (2, 2)");

  const other = await (await drivers.profile()).go(await app.link());
  await expect(other.text).toHaveValue(drawn);
  await expect(other.id("timeline")).toHaveValue("4");
  await expect(other.sentence).toHaveText(await app.sentence.textContent());
  await expect(other.answer).toHaveText("3");
});

test("a stroke is one undo step, and resizing keeps the corner", async ({ app }) => {
  await app.text.fill(emptyBoard(3));
  await app.press("Block 1");
  await app.drag([1, 1], [3, 3]);
  await app.openSizeMenu();
  await app.size.fill("2");
  await app.page.keyboard.press("Tab");
  await expect(app.text).toHaveValue(lines("1/2/1 0/0 1"));
  await app.page.locator(".toolbar").getByRole("button", { name: "Undo" }).click();
  await app.page.keyboard.press("Control+z");
  await expect(app.text).toHaveValue(emptyBoard(3));
  await app.button("Redo").click();
  await expect(app.text).toHaveValue(lines("1/3/1 0 0/0 1 0/0 0 1"));
});

test("the keyboard alone edits and launches", async ({ app }) => {
  await app.text.fill(emptyBoard(3));
  await app.id("board").focus();
  for (const key of [
    "Digit4",
    "ArrowRight",
    "ArrowRight",
    "Enter",
    "ArrowLeft",
    "KeyL",
    "Shift+ArrowRight",
    "Period",
  ]) {
    await app.page.keyboard.press(key);
  }
  await expect(app.text).toHaveValue(lines("1/3/0 0 4/0 0 0/0 0 0"));
  await expect(app.sentence).toContainText("slope of block 4 at (1, 3) and turns up");
});

test("the score map gives four scores for the cell under the pointer", async ({ app }) => {
  await app.load("1/3/0 0 3/0 0 0/0 0 -1");
  await expect(app.id("cell-scores")).toBeHidden();
  await app.page.getByLabel("Score map").check();
  await app.page.mouse.move(...(await app.spot(2, 3)));
  await expect(app.id("cell-scores").getByRole("button")).toHaveText(["→ 1", "↓ 0", "← 1", "↑ 3"]);
  await app.click(2, 1);
  await app.button("Show the best launch").click();
  await app.press("To the end");
  await expect(app.id("count")).toHaveText("3");
});

test("snake: apples, steering and the turn list", async ({ app }) => {
  await app.load("4/0/0");
  await app.drag([1, 1], [1, 3]);
  await app.button("Steer").click();
  for (const key of ["Right", "Right", "Down", "Up", "Left"]) await app.page.keyboard.press(`Arrow${key}`);
  await expect(app.text).toHaveValue(lines("4/2/1 2/1 3/2/2 D/3 D"));
  await expect(app.answer).toHaveText("6");
  await app.press("Turns");
  await app.page.getByLabel("Second of turn 2").fill("4");
  await app.page.keyboard.press("Enter");
  await app.button("D ↻").last().click();
  await expect(app.text).toHaveValue(lines("4/2/1 2/1 3/2/2 D/4 L"));
  await app.button("Remove turn 1").click();
  await expect(app.answer).toHaveText("4");
});

test("the replay plays to the end, scrubs, and says why it ended", async ({ app }) => {
  await app.load("2/3/1 2/2 2/2 1/3/1 D/2 D/3 D");
  await app.button("Play").click();
  await expect(app.sentence).toContainText("hits the tail at (1, 1)");
  await app.id("timeline").fill("2");
  await expect(app.id("count")).toHaveText("3");
  await app.id("timeline").blur();
  await app.page.keyboard.press("ArrowLeft");
  await expect(app.id("timeline")).toHaveValue("1");
  await app.page.keyboard.press("Shift+Slash");
  await expect(app.page.getByRole("dialog")).toContainText("Play or pause");
});

test("zooming keeps the cell under the pointer", async ({ app }) => {
  await app.text.fill(emptyBoard(30));
  const [x, y] = await app.spot(20, 15);
  await app.page.mouse.move(x, y);
  for (let turn = 0; turn < 5; turn++) await app.page.mouse.wheel(0, -100);
  await app.page.mouse.click(x + 12, y + 12);
  await expect(app.sentence).toContainText("(20, 15)");
});

test("a phone fits the page, paints by touch and speaks Korean", async ({ drivers }) => {
  const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
  const app = await (await drivers.profile({ ...phone, locale: "ko-KR" })).go();
  await app.text.fill(emptyBoard(3));
  await app.button("블록과 홀").tap();
  await app.button("블랙홀").tap();
  await app.page.touchscreen.tap(...(await app.spot(2, 3)));
  await expect(app.text).toHaveValue(lines("1/3/0 0 0/0 0 -1/0 0 0"));
  expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  expect(await app.id("board").evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width)).toBeCloseTo(
    3,
    2,
  );
  await app.button("English").tap();
  await app.page.reload();
  await expect(app.button("Share")).toBeVisible();
});

test("1000×1000 is solved, edited and offered as a file", async ({ app }) => {
  await app.openFile(Buffer.from(emptyBoard(1000)));
  await expect(app.answer).toHaveText("1");
  await expect(app.page.getByText("A long input: lines 1–21")).toBeVisible();
  await app.press("Block 3");
  await app.click(500, 500);
  await expect(app.answer).toHaveText("3");
  const saved = String(await app.downloadInput());
  expect(saved.replace("3", "0")).toBe(emptyBoard(1000));
});

for (const size of [20, 400]) {
  test(`the rows that an edit redraws on ${size}×${size} look as if the whole board had been`, async ({ app }) => {
    const picture = () => app.id("board").evaluate((canvas) => canvas.toDataURL());
    await app.openFile(Buffer.from(emptyBoard(size)));
    await expect(app.answer).toHaveText("1");
    await app.press("Block 5");
    for (const row of [1, size / 2, size]) await app.drag([row, 2], [row, size - 1]);
    await app.drag([3, 5], [size - 2, 9]);
    await app.press("Undo");
    await app.page.mouse.move(0, 0);
    await app.saved();
    await expect(app.answer).toHaveText(/^\d+$/);
    await app.spot(1, 1);
    const drawn = await picture();
    for (const colorScheme of ["dark", "light"]) {
      await app.page.emulateMedia({ colorScheme });
      await expect.poll(async () => (await picture()) === drawn).toBe(colorScheme === "light");
    }
  });
}

test("every example and a random board can be played", async ({ app }) => {
  for (const game of ["Snake", "Pinball"]) {
    await app.press(game);
    await app.button("Boards").click();
    await app.id("examples").waitFor();
    const count = await app.id("examples").getByRole("button").count();
    await app.button("Random board").click();
    for (let index = 0; index <= count; index++) {
      await app.press("To the end");
      await expect(app.sentence).toContainText("so the game ends");
      await app.button("Boards").click();
      await app
        .id("examples")
        .getByRole("button")
        .nth(index % count)
        .click();
    }
  }
});
