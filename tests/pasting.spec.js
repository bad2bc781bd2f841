// Pastes as people make them: without selecting anything first.

import { expect, lines, test } from "./page.js";

const PINBALL = lines("2/3/0 0 3/0 0 0/0 0 4/2/0 0/0 0//#1 5/#2 1");
const SNAKE = lines("3/1/1 2/2/2 D/4 D");

for (const [where, key] of Object.entries({ start: "Control+Home", middle: "ArrowUp", end: "Control+End" })) {
  test(`a whole input pasted at the ${where} of an untouched example replaces it`, async ({ app }) => {
    const example = await app.text.inputValue();
    await app.text.click();
    await app.text.press(key);
    await app.paste(PINBALL);
    await expect(app.text).toHaveValue(PINBALL);
    await expect(app.id("cases")).toContainText("All match the answers in the input");
    await expect(await app.boards()).toHaveCount(1);
    await app.press("Close");
    await app.page.keyboard.press("Control+z");
    await app.press("Go back to it");
    await expect(app.text).toHaveValue(example);
  });
}

test("an input of the other game replaces the text, and the board stays in the list", async ({ app }) => {
  await app.click(6, 2);
  await app.rename("Mine");
  const drawing = await app.text.inputValue();
  await app.text.click();
  await app.paste(SNAKE);
  await expect(app.text).toHaveValue(SNAKE);
  await expect(app.answer).toHaveText("7");
  await app.press("Boards", "Open Mine");
  await expect(app.text).toHaveValue(drawing);
});

test("answers belong to the input that they follow, when that is pasted below one's own", async ({ app }) => {
  await app.load("1/2/0 5/0 0");
  await app.text.press("Control+End");
  await app.paste(PINBALL);
  await expect(app.id("cases").locator("b")).toHaveText(["1", "5", "1"]);
  await expect(app.id("cases")).toContainText("All match");
  await expect(app.id("cases")).not.toContainText("not as expected");
});

test("a few lines pasted into an example edit it", async ({ app }) => {
  const example = await app.text.inputValue();
  await app.text.press("Control+End");
  await app.paste("\n#1 99\n");
  await expect(app.text).toHaveValue(`${example}\n#1 99\n`);
  await expect(app.id("expected")).toContainText("input gives the answer as 99");
});

test("Clear makes room for another input, and leaves the board whole", async ({ app }) => {
  await app.load("9/0/0");
  await app.rename("Nine");
  await app.press("Clear the input");
  await expect(app.text).toHaveValue("");
  await expect(app.text).toBeFocused();
  await app.paste(SNAKE);
  await expect(app.answer).toHaveText("7");
  await expect(await app.boards()).toHaveCount(2);
  await app.press("Open Nine");
  await expect(app.text).toHaveValue(lines("9/0/0"));
});

test("prose pasted on the page is no board, unless the user insists", async ({ app }) => {
  const [example, prose] = [await app.text.inputValue(), "See you in room 204 at 3, and bring 2 pens.\n내일 봐요"];
  await app.paste(prose);
  await expect(app.page.getByText("does not look like an input or a link")).toBeVisible();
  await expect(app.text).toHaveValue(example);
  await app.press("Open it anyway");
  await expect(app.text).toHaveValue(prose);
  await app.id("board").focus();
  await app.paste(SNAKE);
  await expect(app.answer).toHaveText("7");
});

test("an apple typed without its space is told as that", async ({ app }) => {
  await app.load("6/2/34/2 5/1/3 D");
  await expect(app.id("error")).toContainText("Line 3");
  await expect(app.id("error")).toContainText("row and column (2 values), but this line has 1");
});
