import { expect, test } from "./page.js";

test("the lit line follows moves and lines, in every language", async ({ app }) => {
  await expect(app.id("code-line")).toContainText("start, 0");
  for (const [text, steps] of [
    ["1/3/0 3 0/0 6 0/6 0 -1", 3],
    ["3/1/1 2/1/2 D", 5],
  ]) {
    await app.press("Input");
    await app.load(text);
    await app.press("Code");
    for (const language of ["Java", "C++", "Python"]) {
      await app.button(language).click();
      await app.press("To the start");
      while (Number(await app.id("timeline").inputValue()) < steps) {
        const lit = app.page.locator(".listing [aria-current]");
        await expect(app.id("code-line")).not.toBeEmpty();
        await expect(lit).toHaveText(await app.id("code-line").textContent());
        await app.button("Next line").click();
      }
    }
  }
  await app.id("timeline").fill("2");
  await expect(app.id("code-line")).toHaveText("d = (d + turns[time]) % 4");
  await expect(app.id("variables").locator("dd")).toHaveText(["2", "1", "3", "1↓", "2"]);
  await app.button("Previous line").click();
  await expect(app.id("code-line")).toHaveText("if time in turns:");
  await expect(app.id("variables").locator("dd").nth(3)).toHaveText("0→");
});

test("the data follows the replay", async ({ app }) => {
  await app.button("Data").click();
  await app.id("timeline").fill("4");
  await expect(app.id("direction-table").locator("[aria-current=true]")).toHaveText("1 ↓");
  await app.press("Input");
  await app.load("3/1/1 2/1/2 D");
  await app.press("Data");
  await app.id("timeline").fill("2");
  await expect(app.id("deque").getByRole("button")).toHaveText(["(1, 3)head, pushed", "(1, 2)tail", "(1, 1)popped"]);
  await expect(app.page.getByRole("table").getByRole("row").nth(2).getByRole("cell")).toHaveText([
    "3",
    "0",
    "2",
    "2",
    "3",
  ]);
});

test("both searches count their real steps", async ({ app }) => {
  await app.load("1/2/0 0/0 0");
  await app.press("Watch the search for the best launch");
  await expect(app.id("search-plain")).toContainText("launch 16/1648 steps");
  await app.page.getByLabel("Progress: Orbits").fill("1");
  await expect(app.id("search-fast")).toContainText("Orbits 1/46 steps");
  await expect(app.page.getByText("This orbit is a cycle of 6 steps")).toBeVisible();
});

test("a prediction hides the outcome until it is answered", async ({ app }) => {
  await app.press("Predict the answer");
  await expect(app.answer).toHaveText("?");
  await expect(app.id("timeline")).toHaveAttribute("max", "0");
  await app.button("Next cell").click();
  await app.click(1, 2);
  await app.button("Check").click();
  await expect(app.id("verdict")).toContainText("That is right");
  await expect(app.id("timeline")).toHaveValue("1");
  await expect(app.answer).toHaveText("9");
});

test("while stepping by line, the data is that of the line", async ({ app }) => {
  await app.load("3/1/1 2/1/2 D");
  await app.id("timeline").fill("1");
  for (const [line, row, deque] of [
    ["time += 1", "32203", "(1, 2)(1, 1)"],
    ["r, c = r + DR", "32203", "(1, 2)(1, 1)"],
    ["in (BODY, WALL)", "32203", "(1, 2)(1, 1)"],
    ["appendleft", "32203", "(1, 3)(1, 2)(1, 1)"],
    ["!= APPLE", "32203", "(1, 3)(1, 2)(1, 1)"],
    ["body.pop()", "32203", "(1, 3)(1, 2)(1, 1)popped"],
    ["= EMPTY", "30203", "(1, 3)(1, 2)(1, 1)popped"],
    ["= BODY", "30223", "(1, 3)(1, 2)(1, 1)popped"],
  ]) {
    await app.press("Code", "Next line", "Data");
    await expect(app.id("code-line")).toContainText(line);
    await expect(app.page.getByRole("table").getByRole("row").nth(2), line).toHaveText(`1${row}`);
    expect(
      (await app.id("deque").textContent()).replace(/head|tail|, pushed/g, "").replaceAll("\u00a0", " "),
      line,
    ).toBe(deque);
  }
});

test("while stepping by line, the score waits for its line", async ({ app }) => {
  await app.id("timeline").fill("3");
  await app.press("Code");
  for (const score of "000001") {
    await app.press("Next line");
    await expect(app.id("count")).toHaveText(score);
  }
});
