// The page accuses no right program, and says of a wrong one only what is so.
import { expect, test } from "./page.js";
import { check, expectResult, openProgram, runKit } from "./programs.js";

test.beforeEach(async ({ app }) => {
  test.setTimeout(400_000);
  await app.press("My program");
  await app.id("program").waitFor();
});

const LISTING = "snake/listings/solution.cpp";

test("C++ that g++ takes is taken by the page's compiler too", async ({ app }) => {
  const usual = `mt19937 draw(clock());
    int size = 2 + draw() % 2, zeros[size][size] = {0,};
    long wide = 1L << 40;
    char text[30];
    sprintf(text, "%ld", wide);
    FILE *file = freopen("input.txt", "r", stdin);
    if (!file || __gcd(4, 6) != 2 || zeros[1][1] || strlen(text) != 13 || !set<int>{1}.contains(1)) return 1;`;
  await check(app, ["snake/habits.cpp", ['freopen("input.txt", "r", stdin);', usual]], "pass");

  // With GCC, the listing's headers declare neither of these names.
  const clashes = ["int main() {", "int queue[9], array[9];\nint main() { queue[0] = array[0] = 1;"];
  await check(app, [LISTING, clashes], "pass");
});

test("what only the page's compiler lacks gets no verdict", async ({ app }) => {
  for (const [change, limit] of [
    [["time++;", "try { time++; } catch (...) {}"], "try and throw (line 25)"],
    [["#include <map>", "#include <ext/pb_ds/assoc_container.hpp>"], "GCC’s own headers"],
  ]) {
    await openProgram(app, LISTING, change);
    await app.id("check-start").click();
    await expect(app.id("check-result")).toContainText(limit, { timeout: 200_000 });
    await expect(app.id("check-result")).toContainText("This is a limit of gridstep");
    await expect(app.id("check-result")).not.toHaveAttribute("data-verdict");
  }
});

test("Python's memory is capped", async ({ app }) => {
  const grows = ["print(time)", "print(len([bytes(10**8) for _ in range(15)]) and time)"];
  await check(app, ["snake/listings/solution.py", grows], "crash", "MemoryError");
});

test("the kit lends a program no import", async ({ app }, testInfo) => {
  await openProgram(app, "snake/Habits.java", ["import java.util.*;", "import java.util.Scanner;"]);
  await expect(runKit(app, testInfo)).rejects.toThrow(/GridstepCheck.java:10: error: cannot find symbol/);
});

test("the kit shows the case in which a program crashes", async ({ app }, testInfo) => {
  const read = "int cell = map[at / n]";
  await openProgram(app, "pinball/Recursive.java", [read, `if (t > 1) map[n][0] = 0; ${read}`]);
  await app.id("kit-result").fill(await runKit(app, testInfo));
  await expectResult(app, "crash", "crashes in case 2");
});

test("a guess reads as one, and nothing of a failure is left after a pass or under a log", async ({ app }) => {
  const read = "        cell = board";
  const endsAtWall = [read, `        if not (0 < r <= n and 0 < c <= n): return score\n${read}`];
  await check(app, ["pinball/listings/solution.py", endsAtWall], "wrong", "Only a guess", "This mistake explains only");
  await expect(app.id("check-result")).not.toContainText("Likely cause");

  await check(app, ["snake/habits.py", ["head in body", "head in body[1:]"]], "wrong", "Frees the tail");
  // The line is mended in place, because replacing the whole text counts as opening another program.
  await app.id("program").getByText("head in body[1:]").click();
  const toTheSlice = ["Home", ...Array("if head in body".length).fill("ArrowRight")];
  for (const key of [...toTheSlice, ...Array("[1:]".length).fill("Delete")]) await app.page.keyboard.press(key);
  await expect(app.id("mistaken-answer")).toContainText("✗ Your program: 5");
  await app.id("check-start").click();
  await expectResult(app, "pass");
  await expect(app.id("mistaken-answer")).toBeHidden();

  await check(app, ["snake/habits.py", ["head in body", "head in body[1:]"]], "wrong", "Frees the tail");
  await app.press("Compare what it prints at each step");
  await app.page.getByLabel("Your program’s log").fill("@ 1 2\n@ 1 3\n2");
  await app.press("Find the first difference");
  await expect(app.id("mistaken-answer")).toContainText("Your program: 2");
  await expect(app.id("comparison")).not.toContainText("Frees the tail");
});
