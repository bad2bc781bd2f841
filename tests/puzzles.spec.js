import { packPoints } from "../www/engine/grid.ts";
import { caseOf, contentOf, core, mistakeOf } from "./core.js";
import { expect, lines, test } from "./page.js";

for (const [game, starters] of Object.entries(contentOf("starters"))) {
  test(`every ${game} starter is open, solvable, and set at its optimum`, () => {
    for (const { id, goal, text, target, answer, blocks = [], locked = [], mistake } of starters) {
      const mistakes = mistake ? [mistakeOf(game, mistake)] : [];
      const terms = {
        target: target ?? 0,
        answer,
        blocks,
        locked: packPoints(locked),
        mistakes,
        par: 0,
        isParOptimal: false,
      };
      const puzzle = core.createPuzzle(goal, caseOf(game, text), terms);
      const { isSolved, isOptimal, value, attempt } = core.solvePuzzle(puzzle, Infinity);
      expect.soft(isSolved, id).toBe(true);
      if (target !== undefined) expect.soft([value, isOptimal], id).toEqual([target, true]);
      const untouched = { ...attempt, activity: { trying: puzzle }, cases: [puzzle.start], launch: undefined };
      expect.soft(core.verdict(untouched).isSolved, id).toBe(false);
    }
  });
}

const steer = async (app, keys) => {
  for (const key of keys.split(" ")) await app.page.keyboard.press(`Arrow${key}`);
};
const answer = (app, second) => app.page.getByLabel("Your answer").fill(second);

const KINDS = [
  {
    goal: "best-launch",
    board: "1/3/0 0 3/0 0 0/0 0 4",
    hides: true,
    fail: (app) => app.drag([2, 1], [2, 2]),
    reason: "That scores 1",
    win: (app) => app.drag([1, 1], [1, 2]),
  },
  {
    goal: "place-blocks",
    board: "1/3/0 0 3/0 0 0/0 0 0",
    async set(app) {
      await app.page.getByLabel("How many of block 3").fill("0");
      await app.page.getByLabel("Click empty cells").check();
      await app.click(2, 3);
    },
    async fail(app) {
      await app.click(2, 3);
      await expect(app.id("verdict")).toContainText("is locked");
    },
    reason: "That scores 3",
    win: (app) => app.click(3, 3),
  },
  {
    goal: "when-it-ends",
    board: "3/1/1 2/2/2 D/4 D",
    hides: true,
    fail: (app) => answer(app, "4"),
    reason: "lives longer",
    win: (app) => answer(app, "7"),
  },
  {
    goal: "eat-in-seconds",
    board: "3/1/3 2/1/1 D",
    fail: () => {},
    reason: "1 apple left",
    win: (app) => steer(app, "Right Down"),
  },
  {
    goal: "eat-in-turns",
    board: "3/2/3 3/3 1/0",
    fail: (app) => steer(app, "Right Down"),
    reason: "2 apples left",
    win: (app) => app.press("To the start").then(() => steer(app, "Right Right Down Down Left")),
  },
  {
    goal: "expose",
    board: "3/0/0",
    fail: () => {},
    reason: "Both programs answer 3",
    win: (app) => app.load("2/3/1 2/2 2/2 1/3/1 D/2 D/3 D"),
  },
  {
    goal: "expose",
    board: "1/2/0 0/0 0",
    fail: () => {},
    reason: "Both programs answer 1",
    win: (app) => app.load("1/2/0 -1/-1 5"),
  },
];

for (const { goal, board, set, hides, fail, reason, win } of KINDS) {
  test(`${goal} on ${board}: set, failed, solved and sent back`, async ({ app, drivers }) => {
    await app.load(board);
    await app.press("Puzzles", "Make a puzzle");
    await app.page.getByLabel("What players must do").selectOption(goal);
    await set?.(app);
    await app.id("setter").getByLabel("Title").fill("<i>Mine</i>");
    await app.button("Share the puzzle").click();

    const player = await (await drivers.profile()).go(await app.id("share-link").inputValue());
    await expect(player.id("puzzle").getByRole("heading")).toHaveText("<i>Mine</i>");
    if (hides) await expect(player.answer).toHaveText("?");
    await expect(player.text).toBeVisible({ visible: goal === "expose" });
    await fail(player);
    await player.button("Check").click();
    await expect(player.id("verdict")).toContainText(reason);
    await player.button("Hint").click();
    await expect(player.id("hints")).not.toBeEmpty();
    await win(player);
    await player.button("Check").click();
    await player.button("Send my solution").click();

    await app.page
      .getByLabel("Paste a gridstep link")
      .fill((await player.id("share-link").inputValue()).replace("127.0.0.1", "elsewhere.example"));
    await app.press("Open");
    await expect(app.id("puzzle")).toContainText("somebody’s solution");
    await expect(app.id("verdict")).toContainText("✓ Solved");
  });
}

test("an impossible puzzle cannot be shared", async ({ app }) => {
  await app.load("3/1/3 3/0");
  await app.press("Puzzles", "Make a puzzle");
  await app.page.getByLabel("What players must do").selectOption("eat-in-seconds");
  await app.page.getByLabel("Target").fill("3");
  await app.button("Share the puzzle").click();
  await expect(app.id("setter")).toContainText(
    "It cannot be solved. gridstep tried every possibility. Best known result: 4 seconds (optimal).",
  );
  await expect(app.id("share-link")).toBeHidden();
});

test("progress is kept, and a new puzzle has a solution", async ({ app }) => {
  await app.press("Snake", "Puzzles", "1. Round the bend");
  await answer(app, "9");
  await app.button("Check").click();
  await app.page.reload();
  await app.button("All puzzles").click();
  await expect(app.button("✓ Round the bend")).toBeVisible();
  await app.press("Hard", "Show the solution");
  await expect(app.id("verdict")).toContainText("✓ Solved");
});

test("a guess that is no whole number is refused in words", async ({ app }) => {
  await app.press("Snake", "Puzzles", "1. Round the bend");
  for (const guess of ["7.5", "-1", "1e12"]) {
    await answer(app, guess);
    await app.button("Check").click();
    expect(await app.page.getByLabel("Your answer").evaluate((field) => field.validationMessage)).toMatch(/\d/);
    await expect(app.id("verdict")).toBeEmpty();
    await expect(app.page.getByRole("alert")).toBeHidden();
  }
  await answer(app, "9");
  await app.button("Check").click();
  await expect(app.id("verdict")).toContainText("✓ Solved");
});

test("the planner writes the turns", async ({ app }) => {
  await app.load("3/2/3 2/1 2/0");
  await app.press("Turns", "Find turns that eat every apple");
  await expect(app.text).toHaveValue(lines("3/2/3 2/1 2/1/1 D"));
  await expect(app.id("turns")).toContainText("3 seconds with 1 turn (optimal)");
});

test("Cancel ends a search's worker, and the next search has a new one", async ({ app }) => {
  await app.load("1/3/0 0 3/0 0 0/0 0 0");
  await app.press("Puzzles", "Make a puzzle");
  await app.page.getByLabel("What players must do").selectOption("place-blocks");
  // The first job never arrives, so only Cancel can end it.
  await app.page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = () => (Worker.prototype.postMessage = postMessage);
  });
  const [worker] = await Promise.all([app.page.waitForEvent("worker"), app.button("Share the puzzle").click()]);
  await expect(app.button("Share the puzzle")).toBeDisabled();
  await Promise.all([worker.waitForEvent("close"), app.button("Cancel").click()]);
  await expect(app.id("setter")).not.toContainText("Best known result");
  await app.button("Share the puzzle").click();
  await expect(app.id("setter")).toContainText("It can be solved");
});

test("a board that is too large to be played cannot be set", async ({ app }) => {
  await app.load("40/0/0");
  await app.press("Puzzles", "Make a puzzle");
  await app.page.getByLabel("What players must do").selectOption("expose");
  await app.press("Share the puzzle");
  await expect(app.id("setter")).toContainText("too large for this goal");
  await expect(app.id("share-link")).toBeHidden();
});

test("every starter's card says its task, and an empty board says that it is one", async ({ app }) => {
  await app.press("Puzzles");
  await expect(app.button("2. The missing link")).toHaveAccessibleDescription(/scores? .*7/);
  await expect(app.id("starters").getByText("You start from an empty board")).toHaveCount(3);
});

test("a puzzle offers only the controls that it allows", async ({ app }) => {
  const [size, addTurn] = [app.page.getByRole("button", { name: "Size and zoom" }), app.button("Add a turn")];
  for (const [starter, tools, hasSize, hasTurns] of [
    ["1. Round the bend", [], false, false],
    ["2. Three apples", ["Steer"], false, true],
    ["4. One apple too many", ["Apple", "Erase"], false, false],
    ["7. Catch your tail", ["Apple", "Steer", "Erase"], true, true],
  ]) {
    await app.press("Snake", "Puzzles", starter, "Turns");
    await app.id("turns").waitFor();
    await expect(app.page.locator(".palette > button")).toHaveText(tools);
    await expect(size).toBeVisible({ visible: hasSize });
    await expect(addTurn).toBeVisible({ visible: hasTurns });
  }
});

test("on the projector a puzzle has its task above the board, and can still be solved", async ({ app }) => {
  await app.press("Snake", "Puzzles", "1. Round the bend", "Present");
  const [task, board] = [await app.page.locator(".task").boundingBox(), await app.id("board").boundingBox()];
  expect(task.y + task.height).toBeLessThan(board.y);
  await answer(app, "9");
  await app.press("Check");
  await expect(app.id("verdict")).toContainText("✓ Solved");
});

test("a starter can be added to a lesson, and adding a puzzle can be cancelled", async ({ app }) => {
  const scenes = app.id("author").locator(".own-scene");
  await app.press(
    "Snake",
    "Lessons",
    "Write a lesson",
    "Add a puzzle…",
    "Make a puzzle",
    "Cancel, and go back to the lesson",
  );
  await expect(app.id("author")).toBeVisible();
  await expect(scenes).toHaveCount(0);
  await app.press("Add a puzzle…", "1. Round the bend");
  await answer(app, "9");
  await app.press("Add to my lesson");
  await expect(scenes).toContainText(["1. Round the bend"]);
  await expect(app.id("notice")).toBeHidden();
  await app.press("Start the lesson");
  await expect(app.id("scene")).toContainText("Round the bend");
  await expect(app.page.getByLabel("Your answer")).toHaveValue("");
});

test("while a puzzle is being made, the header's Share says that it shares only the board", async ({ app }) => {
  await app.press("Puzzles", "Make a puzzle", "Share");
  await expect(app.page.getByRole("dialog")).toContainText("not your puzzle");
});
