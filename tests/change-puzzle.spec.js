// The puzzle that every game has: change at most k cells so that the answer becomes x.
import { expect, lines, test } from "./page.js";

const START = "3 5/10111/10101/11101";

async function showSolution(app) {
  await app.go("#maze");
  await app.load(START);
  await app.press("Puzzles", "Make a puzzle", "Next: show my solution");
  await app.click(3, 4);
  await expect(app.id("own-solution")).toContainText("Change at most 1 cell so that the answer becomes 7.");
}

test("a puzzle is set by solving it, shared without the solution, and solved another way", async ({ app, drivers }) => {
  await showSolution(app);
  await app.saved();
  await app.page.reload();
  await app.press("Share the puzzle");
  await expect(app.id("setter")).toContainText("It can be solved. Best known result: 1 changed cell (optimal).");
  const player = await (await drivers.profile()).go(await app.id("share-link").inputValue());
  await expect(player.answer).toHaveText("11");
  await player.press("Check");
  await expect(player.id("verdict")).toContainText("The answer on this board is 11, not 7.");
  await player.click(2, 2);
  await player.click(1, 2);
  await expect(player.id("verdict")).toContainText("You may change only 1 cell.");
  await expect(player.id("changes")).toContainText("1 of the 1 allowed");
  await player.press("Undo");
  await player.click(1, 2);
  await player.press("Check");
  await expect(player.id("verdict")).toContainText("✓ Solved: 1 changed cell.");
});

test("the author can go back to the starting board, and may change only cells", async ({ app }) => {
  await showSolution(app);
  await app.openSizeMenu();
  await app.page.getByLabel("M, the number of columns").fill("6");
  await app.page.keyboard.press("Enter");
  await expect(app.id("own-solution")).toContainText("only change the values of cells");
  await expect(app.button("Share the puzzle")).toBeDisabled();
  await app.press("Back to the starting board", "Input");
  await expect(app.text).toHaveValue(lines(START));
});

test("another board is not taken for the solution", async ({ app }) => {
  await showSolution(app);
  await app.newBoard(4);
  await expect(app.button("Next: show my solution")).toBeVisible();
});

test("a starter gives hints and its solution, and a new puzzle is made up", async ({ app }) => {
  await app.go("#tomatoes");
  await app.press("Puzzles", "2. Slow it down", "Hint", "Hint");
  await expect(app.id("hints")).toContainText("One way to solve this is to change the cell (");
  await app.press("Show the solution");
  await expect(app.id("verdict")).toContainText("✓ Solved: 2 changed cells.");
  await app.press("All puzzles", "Easy");
  await expect(app.id("puzzle")).toContainText("Change at most 1 cell");
});
