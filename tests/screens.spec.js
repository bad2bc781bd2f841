// What lasts from one screen to the next, and what does not.
import { expect, test } from "./page.js";

test("every screen has the same board and panels", async ({ app }) => {
  const parts = [await app.id("board").elementHandle(), await app.text.elementHandle()];
  for (const [section, heading] of [
    ["Lessons", "Your own lesson"],
    ["Puzzles", "Set a puzzle"],
    ["Check my program", "Why is"],
  ]) {
    await app.button(section).click();
    await app.page.getByRole("heading", { name: heading }).waitFor();
    for (const part of parts) expect(await part.evaluate((element) => element.isConnected), section).toBe(true);
  }
});

test("locking ends with the form, and a tool with a puzzle", async ({ app }) => {
  const locking = app.page.getByLabel("Click empty cells");
  for (const name of ["Erase", "Puzzles"]) await app.button(name).click();
  await app.page.getByLabel("Goal").selectOption("place-blocks");
  await locking.check();
  for (const name of ["1. Two slopes", "All puzzles"]) await app.button(name).click();
  await expect(locking).not.toBeChecked();
  await expect(app.button("Launch")).toHaveAttribute("aria-pressed", "true");
});

test("an abandoned guess is forgotten, and the tables stay while the best launch is hidden", async ({ app }) => {
  const guess = app.page.getByLabel("Your prediction");
  await app.button("Predict").click();
  await guess.fill("5");
  for (const name of ["Close", "Predict"]) await app.button(name).click();
  await expect(guess).toHaveValue("");
  for (const name of ["Best score", "Data"]) await app.button(name).click();
  await expect(app.answer).toHaveText("?");
  await expect(app.id("direction-table")).toBeVisible();
});

test("words without numbers are not called empty", async ({ app }) => {
  await app.load("hello");
  await expect(app.id("error")).toContainText("There are no numbers to read.");
});
