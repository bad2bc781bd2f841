import { readFileSync } from "node:fs";
import { lab, mistakeOf } from "./core.js";
import { expect, test } from "./page.js";

const SNAKE = readFileSync("www/games/snake/listings/solution.py", "utf8");
const PINBALL = readFileSync("www/games/pinball/listings/solution.py", "utf8");

async function hunt(app, program, result) {
  await app.id("program").fill(program);
  await app.button("Find a failing case").click();
  await expect(app.id("check-result")).toContainText(result, { timeout: 100_000 });
}

test("a Python program is hunted in the page, however it reads and ends", async ({ app }) => {
  test.setTimeout(300_000);
  const fetched = [];
  app.page.on("request", (request) => fetched.push(request.url()));
  await app.button("Snake").click();
  await app.button("Check my program").click();
  await app.id("program").waitFor();
  expect(fetched.filter((url) => url.includes("pyodide"))).toEqual([]);

  const wrong = SNAKE.replace("in (BODY, WALL):", "in (BODY, WALL) and (r, c) != body[-1]:");
  await hunt(app, `input = iter(open(0)).__next__\n${wrong}\nexit()\nprint(0)`, "Frees the tail too early");
  await app.button("Show side by side").click();
  await expect(app.id("mistaken-answer")).toContainText("5");
  await expect(app.id("timeline")).toHaveValue("4");

  await hunt(app, `import sys\ninput = sys.stdin.readline\n${SNAKE}\nsys.exit(0)`, "No difference in");
  await hunt(app, "n = int(input())\nprint(n // 0)", "ZeroDivisionError");
});

test("an endless loop is a timeout, and a hunt can be cancelled", async ({ app }) => {
  test.setTimeout(300_000);
  await app.button("Check my program").click();
  await app.id("program").fill("while True:\n  try: sum(range(10**12))\n  except: pass");
  await app.button("Find a failing case").click();
  await app.page.getByText("Searching").waitFor({ timeout: 100_000 });
  await app.button("Cancel").click();
  await hunt(app, PINBALL.replace("(r, c) == start", "(r, c) == start and score"), "Misses a return with no score");
  await expect(app.id("check-result")).toContainText("Timeout");
});

for (const [game, name, id, title] of [
  ["snake", "Snake", "apple-stays", "Leaves an eaten apple"],
  ["pinball", "Pinball", "black-hole-zeroes", "Loses the score"],
]) {
  test(`${game} answers in any language are diagnosed`, async ({ app }) => {
    for (const button of [name, "Check my program", "Any language"]) await app.button(button).click();
    await app.id("trap").first().waitFor();
    for (const [index, trap] of (await app.id("trap").all()).entries()) {
      const { cases } = lab.read(await trap.inputValue(), {}).document;
      const answers = cases.map(
        (packed, t) => `${game === "pinball" ? `#${t + 1} ` : ""}${lab.outcome(packed, [mistakeOf(game, id)]).en}`,
      );
      await app.page.getByLabel(`Your output for input ${index + 1}`).fill(answers.join("\n"));
    }
    await app.button("Diagnose").click();
    await expect(app.id("suspects")).toContainText(title);
  });
}

test("a log leads to the first step that differs", async ({ app }) => {
  await app.load("3/0/1/2 D");
  for (const button of ["Check my program", "Log"]) await app.button(button).click();
  await app.page.getByLabel("Your program’s log").fill("@ 0 1\n@ 1 1\n@ 2 1");
  await app.button("Find the first difference").click();
  await expect(app.id("check-result")).toContainText("Right: (1, 3)✗ Your program: (2, 2)");
  await expect(app.id("timeline")).toHaveValue("2");
});

test("the comparison stops at the first difference, goes on past it, and travels in a link", async ({
  app,
  drivers,
}) => {
  await app.load("2/3/1 2/2 2/2 1/4/1 D/2 D/3 D/4 D");
  for (const button of ["Check my program", "Mistakes"]) await app.button(button).click();
  await app.page.getByRole("checkbox", { name: "Frees the tail too early" }).check();
  await expect(app.id("timeline")).toHaveAttribute("max", "6");
  await app.button("Play").click();
  await expect(app.id("timeline")).toHaveValue("4");
  await app.button("Play").click();
  await expect(app.id("timeline")).toHaveValue("6");
  const other = await (await drivers.profile()).go(await app.link());
  await expect(other.id("comparison")).toContainText("Second 4 is where they first differ");
});

test("every mistake has its texts in both languages", () => {
  for (const { id, title, hint, explanation } of ["snake", "pinball"].flatMap((game) => lab.catalogue(game).entries)) {
    for (const { en, ko } of [title, hint, explanation]) {
      expect.soft(en, id).toMatch(/^[^가-힣]{5,}$/);
      expect.soft(ko, id).toMatch(/[가-힣]/);
    }
  }
});
