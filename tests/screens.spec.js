// What lasts from one screen to the next, and what does not.
import { expect, lines, test } from "./page.js";

test("each section has its route, and a reload or Back stays on it", async ({ app }) => {
  const SECTIONS = [
    ["Lessons", "#lessons", "Lessons"],
    ["Write a lesson", "#lessons/write", "Your own lesson"],
    ["Puzzles", "#puzzles", "Puzzles, easy to hard"],
    ["Make a puzzle", "#puzzles/set", "Make a puzzle from this board"],
    ["My program", "#check", "Why is my program wrong?"],
  ];
  const isAt = async ([, route, name]) => {
    await expect(app.page.getByRole("heading", { name, exact: true, level: 2 })).toBeVisible();
    expect(new URL(app.page.url()).hash).toBe(route);
  };
  for (const section of SECTIONS) {
    await app.press(section[0]);
    await isAt(section);
    await app.page.reload();
    await isAt(section);
  }
  for (const section of SECTIONS.toReversed()) {
    await isAt(section);
    await app.page.goBack();
  }
  await expect(app.answer).toHaveText("9");
  for (const section of SECTIONS) {
    await app.page.goto("about:blank");
    await app.go(`./${section[1]}`);
    await isAt(section);
  }
});

test("each screen has its own board and its own undo", async ({ app }) => {
  await app.load("4/0/0");
  await app.click(1, 2);
  await app.press("My program", "Try an input of your own");
  await expect(app.text).toHaveValue(lines("4/1/1 2/0"));
  await expect(app.button("Undo")).toBeHidden();
  await app.click(3, 3);
  await app.press("Lessons");
  await app.page.getByRole("button", { name: "Pinball lesson" }).click();
  await app.id("scene").waitFor();
  await app.press("Board");
  await expect(app.text).toHaveValue(lines("4/1/1 2/0"));
  await app.press("Undo");
  await expect(app.text).toHaveValue(lines("4/0/0"));
  await app.press("My program");
  await expect(app.text).toHaveValue(lines("4/2/1 2/3 3/0"));
});

test("locking ends with the form, and a tool stays with its screen", async ({ app }) => {
  const locking = app.page.getByLabel("Click empty cells");
  await app.press("Puzzles", "Make a puzzle");
  await app.page.getByLabel("What players must do").selectOption("place-blocks");
  await locking.check();
  await app.press("Erase", "Puzzles", "1. Three slopes");
  await expect(app.button("Launch")).toHaveAttribute("aria-pressed", "true");
  await app.press("All puzzles", "Make a puzzle");
  await expect(locking).not.toBeChecked();
});

test("an abandoned guess is forgotten, and the tables stay while the best launch is hidden", async ({ app }) => {
  const guess = app.page.getByLabel("Your prediction");
  await app.press("Predict the answer");
  await guess.fill("5");
  await app.press("Close", "Predict the answer");
  await expect(guess).toHaveValue("");
  await app.press("Best score", "Data");
  await expect(app.answer).toHaveText("?");
  await expect(app.id("direction-table")).toBeVisible();
});

test("words without numbers are not called empty", async ({ app }) => {
  await app.load("hello");
  await expect(app.id("error")).toContainText("There are no numbers to read.");
});

test("Back closes a dialog, and a cut link in an embed shows no board", async ({ app }) => {
  await app.press("Snake", "Boards");
  await app.page.getByRole("dialog").waitFor();
  await app.page.goBack();
  await expect(app.page.getByRole("dialog")).toBeHidden();
  await app.page.goto("./?embed#snake/1/Y-RgYxKW");
  await expect(app.id("error")).toContainText("damaged");
  await expect(app.answer).toBeHidden();
});
