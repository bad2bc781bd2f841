// Watching any program's arrays, printed boards, and a failure that is explained by its recording.
import { readFileSync } from "node:fs";
import { expect, lines, test } from "./page.js";
import { check, expectResult, openBytes, openProgram, runKit, sourceOf } from "./programs.js";

test.beforeEach(async ({ app }) => {
  test.setTimeout(300_000);
  await app.press("My program");
  await app.id("program").waitFor();
});

const SEARCH = `from collections import deque
n, m = map(int, input().split())
maze = [input() for _ in range(n)]
dist = [[-1] * m for _ in range(n)]
dist[0][0] = 0
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    print("at", r, c)
    for nr, nc in (r + 1, c), (r, c + 1):
        if nr < n and nc < m and maze[nr][nc] == "." and dist[nr][nc] < 0:
            dist[nr][nc] = dist[r][c] + 1
            queue.append((nr, nc))
`;
const lit = (app, kind = "running") => app.page.locator(`.cm-line.${kind}`);
const arrayTab = (app, name) => app.id("recording").getByRole("button", { name, exact: true });

async function give(app, name, source, input) {
  await openBytes(app, name, Buffer.from(source));
  await app.id("other-problem").click();
  await app.id("watch-input").fill(lines(input));
}

async function watch(app, ...given) {
  await give(app, ...given);
  await app.id("watch-start").click();
  await app.id("recording").waitFor({ timeout: 200_000 });
}

test("a search is stepped by its loop, by a line and through a cell's history", async ({ app }) => {
  await watch(app, "a.py", SEARCH, "2 3/..#/...");
  await expect(arrayTab(app, "dist")).toHaveAttribute("aria-pressed", "true");
  await expect(arrayTab(app, "maze")).toBeVisible();
  await app.id("timeline").fill("1");
  await expect(app.sentence).toHaveText("Round 2 of the loop at line 7 starts. 2 cells of dist changed.");
  await expect(lit(app)).toHaveText("while queue:");
  await expect(app.id("own-variables")).toContainText("queue [(1, 0), (0, 1)]");
  await expect(app.id("recording")).toContainText("In queue");
  await expect(app.id("output-so-far")).toHaveText("at 0 0");

  await app.click(2, 3);
  await expect(app.id("cell-history").getByRole("button")).toHaveText(["line 4 starts as -1", "line 12 -1 → 3"]);
  await app.press("line 12 -1 → 3");
  await expect(app.sentence).toHaveText("Line 12 changes dist[1][2] from -1 to 3.");

  await app.page.locator(".cm-line", { hasText: "popleft" }).click();
  await app.id("timeline").fill("2");
  await expect(app.sentence).toContainText("This is run 3 of line 8.");

  await app.page.reload();
  await expect(arrayTab(app, "dist")).toBeVisible();
  // A recording is never shown beside an input or a program that it was not made from.
  await app.id("watch-input").fill("1 1\n.");
  await expect(app.id("recording")).toHaveCount(0);
});

test("a recording is shared as a link and as a file, without the program", async ({ app, drivers }) => {
  await watch(app, "a.py", SEARCH, "2 3/..#/...");
  const link = await app.link();
  await app.id("share").click();
  const file = await app.download(app.page.getByRole("dialog").getByRole("button", { name: /file/i }));
  for (const open of [(other) => other.go(link), (other) => other.go().then(() => other.openFile(file))]) {
    const other = await drivers.profile();
    await open(other);
    await other.press("To the end");
    await expect(other.id("output-so-far")).toContainText("at 1 2");
    await expect(other.page.getByText("popleft")).toHaveCount(0);
  }
  await app.go(link.slice(0, -9));
  await expect(app.id("watch-result")).toContainText(/damaged|cut/);
});

test("a recording of format 1 shows what it did", async ({ app }) => {
  await app.go(`./${readFileSync("tests/frozen/recording-1.gridstep.txt", "utf8").trim()}`);
  await app.id("timeline").fill("1");
  await expect(app.sentence).toHaveText("Round 2 of the loop at line 7 starts. 2 cells of dist changed.");
  await expect(app.id("own-variables")).toContainText("queue [(1, 0), (0, 1)]");
  await expect(app.id("output-so-far")).toHaveText("at 0 0");
  await app.click(2, 3);
  await expect(app.id("cell-history").getByRole("button")).toHaveText(["line 4 starts as -1", "line 12 -1 → 3"]);
});

test("a crash and an endless loop keep what came before, and other failures say why", async ({ app }) => {
  await watch(app, "a.py", "a = [[0, 0], [0, 0]]\na[1][0] = 5\na[2][0] = 1", "");
  await app.press("To the end");
  await expect(app.sentence).toContainText("The program crashes.");
  await expect(lit(app, "blamed")).toHaveText("a[2][0] = 1");
  await expect(app.id("watch-result")).toContainText("IndexError");

  await watch(app, "b.py", "a = [[0, 0], [0, 0]]\na[1][0] = 5\nwhile True: pass", "");
  await expect(app.id("watch-result")).toContainText("did not end");
  for (const [source, reason] of [
    ["print(1 +", "SyntaxError"],
    ["print(1)", "No two-dimensional array"],
    ["import random\na = [[0, 0], [0, 0]]\nprint(random.SystemRandom().random())", "behaved differently"],
  ]) {
    await give(app, "c.py", source, "");
    await app.id("watch-start").click();
    await expect(app.id("watch-result")).toContainText(reason, { timeout: 60_000 });
    await expect(app.id("recording")).toHaveCount(0);
  }
});

for (const name of ["writes.cpp", "writes.c", "Writes.java"])
  test(`${name} shows its arrays, with layers and the line of each write`, async ({ app }, testInfo) => {
    const source = sourceOf(`watch/${name}`);
    await give(app, name, source, "2 3/1 2 6/4 5 6");
    if (name.endsWith("java")) await app.id("kit-result").fill(await runKit(app, testInfo));
    else await app.id("watch-start").click();
    await app.id("recording").or(app.id("watch-result").locator(".wrong")).waitFor({ timeout: 200_000 });
    await arrayTab(app, "grid").click();
    await expect(app.id("board")).toHaveAttribute("aria-label", /^grid, 2 by 3/);
    await app.click(1, 3);
    const line = source.split("\n").findIndex((text) => text.includes("/= 2")) + 1;
    await expect(app.id("cell-history").getByRole("button").last()).toHaveText(`line ${line} 6 → 3`);
    await arrayTab(app, "seen").click();
    await expect(app.id("recording")).toContainText("seen[·][·][1]");
  });

test("printed boards become frames, and their labels stay text", async ({ app }) => {
  await app.id("other-problem").click();
  await app.id("printed-boards").fill("day *1* <b>x</b>\r\n[0, 1]\r\n[1, 0]\r\n-----\r\nday 2\r\n[1, 1]\r\n[1, 0]");
  await expect(app.sentence).toHaveText("day *1* <b>x</b>");
  await app.press("To the end");
  await expect(app.sentence).toHaveText("day 2");
  await app.id("printed-boards").fill("@ 1 2\n@ 1 3");
  await expect(app.id("watch-result")).toContainText("No board was found");
});

test("a failure opens at the first cell that differs, with the line that wrote it", async ({ app }) => {
  await app.go("#dust");
  await app.press("My program");
  await check(app, ["dust/listings/solution.py", ["[row[:] for row in room]", "room"]], "wrong");
  await expect(app.id("value-difference")).toContainText(/room\[\d]\[\d] should be \d+\. Line 18 sets it to \d+\./);
  await expect(lit(app, "blamed")).toContainText("after[nr][nc] += share");
  await expect(app.id("rules-board")).toBeVisible();
  await expect(app.id("cell-history")).toContainText("line 18");
  await app.press("Show the correct steps");
  await expect(app.id("mistaken-answer")).toBeVisible();

  // This program gets no input right, so no array of it is known to be the board.
  await check(app, ["dust/listings/solution.py", [" if dust > 0", ""]], "wrong");
  await expect(app.id("rules-board")).toBeVisible();
  await expect(app.id("value-difference")).toHaveCount(0);
});

test("Java's kit carries enough recordings to compare an array", async ({ app }, testInfo) => {
  await app.go("#vacuum");
  await app.press("My program");
  await openProgram(app, "vacuum/listings/Main.java", ["(d + 3) % 4", "(d + 1) % 4"]);
  await app.id("kit-result").fill(await runKit(app, testInfo));
  await expectResult(app, "wrong");
  await expect(lit(app, "blamed")).toContainText("@clean");
});
