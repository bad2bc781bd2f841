// A program's own path beside the rules: after a failure, on any board, through the kit, and in a link.
import { expect, test } from "./page.js";
import { check, expectResult, openProgram, runKit } from "./programs.js";

test.beforeEach(async ({ app }) => {
  test.setTimeout(400_000);
  await app.press("My program");
  await app.id("program").waitFor();
});

const lit = (app, kind = "blamed") => app.page.locator(`.cm-line.${kind}`);
const sentence = (app, text) => expect(app.id("sentence")).toContainText(text, { timeout: 60_000 });
const WATCH = "Watch my program move on a board";

async function loadBoard(app, lines) {
  await app.press("Try an input of your own");
  await app.load(lines);
  await app.press("Back to my program");
}

test("a failure opens at the departure, and one timeline drives boards, lines and variables", async ({
  app,
  drivers,
}) => {
  await check(app, ["snake/listings/solution.py", ["board[1][1] = BODY\n", ""]], "wrong", "5, but the answer is 4");
  const told =
    "Second 4 is where your program first differs from the rules. What should happen: “The head hits the tail at (1, 1) before the tail has moved, so the game ends in second 4.”";
  await sentence(
    app,
    `${told} Line 23 reads 0 from board[1][1], so your snake keeps moving. Line 9 set board[1][1] to 0.`,
  );
  await expect(lit(app)).toContainText("if board[r][c] in (BODY, WALL)");
  await expect(lit(app)).toHaveAttribute("data-note", "board[1][1]: 0");
  await expect(app.id("own-variables")).toContainText("time 4");

  await app.id("timeline").fill("2");
  await expect(lit(app, "running")).toHaveAttribute("data-note", "board[2][2]: 1");
  await expect(app.id("own-variables")).toContainText("time 2");
  await app.press("Next line");
  await expect(lit(app, "running")).toContainText("body.appendleft");
  for (let back = 0; back < 3; back++) await app.press("Previous line");
  await expect(lit(app, "running")).toContainText("time += 1");
  await expect(app.id("timeline")).toHaveValue("1");

  await app.id("timeline").fill("4");
  await app.page.reload();
  await expect(lit(app)).toHaveAttribute("data-note", "board[1][1]: 0");
  const other = await (await drivers.profile()).go(await app.link());
  await sentence(other, told);
  await expect(other.id("mistaken-answer")).toHaveText("✗ Your program: 5");
  await expect(other.page.getByText("board[r][c] in (BODY, WALL)")).toHaveCount(0);

  // The picture stays beside a program that is being mended, but no line is named any more.
  await app.id("program").press("Enter");
  await sentence(app, "Your program reads 0 from that cell");
});

test("a right program is watched on any board and launch, with its own numbering", async ({ app }) => {
  await openProgram(app, "pinball/looks_ahead.py");
  await loadBoard(app, "1/3/0 0 3/0 5 0/0 0 0");
  await app.press(WATCH);
  await sentence(app, "Your program’s path follows the rules here.");
  await expect(app.id("mistaken-answer")).toHaveText("Your program: 3");
  await app.id("timeline").fill("1");
  await expect(lit(app, "running")).toContainText("grid[y][x]");

  await app.click(3, 1);
  await expect(app.id("mistaken-answer")).toHaveCount(0);
  await app.press(WATCH);
  await sentence(app, "path follows the rules");
  await app.id("timeline").fill("1");
  await sentence(app, /\((2,\s1|1,\s0|2,\s-1|3,\s0)\)/);
  await app.id("program").press("x");
  await expect(lit(app, "running")).toHaveCount(0);
});

test("C++ shows its endless loop, and a program without a path keeps its verdict", async ({ app }) => {
  await check(app, ["pinball/listings/solution.cpp", ["{2, 0, 3, 1}", "{2, 0, 3, 2}"]], "timeout");
  await sentence(
    app,
    /hits a flat side of block 1 .* At line 15, your ball is on .* instead\. Then your ball goes into an endless loop/,
  );
  await expect(app.id("mistaken-answer")).toContainText("never ends");
  await expect(lit(app)).toContainText("board[r][c]");

  await check(app, ["pinball/from_file.c", ["score++", "score += 2"]], "wrong", "could not work out");
  await app.press("Compare what it prints instead");
  await expect(app.page.getByLabel("Your program’s log")).toBeVisible();
});

test("Java's kit carries the path of its failure, and another kit watches a board", async ({ app }, testInfo) => {
  await openProgram(app, "snake/Habits.java", ["map[0][0] = 1;", ""]);
  await app.id("kit-result").fill(await runKit(app, testInfo));
  await expectResult(app, "wrong");
  await sentence(
    app,
    "The head hits the tail at (0, 0) before the tail has moved, so the game ends in second 4.” Line 35 reads 0 from map[0][0]",
  );
  await expect(lit(app)).toHaveAttribute("data-note", "map[0][0]: 0");

  await loadBoard(app, "4/1/1 3/1/2 D");
  await app.press(WATCH);
  await app.id("kit-result").fill(await runKit(app, testInfo, { inPackage: "week3" }));
  await sentence(app, "path follows the rules");
  await expect(app.id("mistaken-answer")).toContainText("Your program: 6");
  await expectResult(app, "wrong");
});
