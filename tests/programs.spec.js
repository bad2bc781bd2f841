// Real programs through the page: Python and C++ in it, Java through its kit.
import { expect, test } from "./page.js";
import { check, expectResult, openBytes, openProgram, runKit, sourceOf } from "./programs.js";

test.beforeEach(async ({ app }) => {
  test.setTimeout(400_000);
  await app.press("My program");
  await app.id("program").waitFor();
});

const blamed = (app) => app.page.locator(".blamed");

test("Python is checked with its habits, and a result lasts as long as what it was made from", async ({ app }) => {
  const fetched = [];
  app.page.context().on("request", (request) => fetched.push(request.url()));
  await app.id("program").fill(`\ufeff${sourceOf("snake/habits.py").replaceAll("    ", "\u00a0 \u00a0 ")}`);
  await expect(app.page.getByLabel("Language")).toHaveValue("python");
  await expect(app.game).toHaveValue("snake");
  expect(fetched.filter((url) => /\/(pyodide|clang)\//.test(url))).toEqual([]);
  await app.id("check-start").click();
  await expectResult(app, "pass", "We did not test", "our Python solution");

  await check(
    app,
    ["snake/habits.py", ["head in body", "head in body[1:]"]],
    "wrong",
    "5, but the answer is 4",
    "Frees the tail",
  );
  await expect(app.id("timeline")).toHaveValue("4");
  await app.page.reload();
  await expectResult(app, "wrong", "Frees the tail too early");
  await expect(app.id("program")).toContainText("atexit");
  await expect(app.id("mistaken-answer")).toContainText("5");

  await app.press("Pinball");
  await expect(app.id("check-result")).not.toHaveAttribute("data-verdict");
  await app.id("check-start").click();
  await expectResult(app, /wrong|crash/, "a program for Snake");
  await app.id("program").press("x");
  await expect(app.id("check-result")).not.toHaveAttribute("data-verdict");
});

test("Python's errors light the author's line, and a local file gets its reminder", async ({ app }) => {
  const local = ['open("/dev/stdin")', 'open(os.path.join(HERE, "입력.txt"))'];
  await check(
    app,
    ["snake/habits.py", local, ["del body[0]", "del body[9]"]],
    "crash",
    "IndexError",
    "Line 7 opens a file",
  );
  await expect(blamed(app)).toHaveText("del body[9]");
  await check(app, ["snake/habits.py", ["while True:", "while True"]], "compile-error", "SyntaxError");
  await expect(blamed(app)).toHaveText("while True");
  await expect(app.id("check-result")).not.toContainText("file on your computer");
});

test("the browser's stack is not held against a program", async ({ app }) => {
  // Recursion through a built-in takes the machine's stack, of which the judge has far more.
  const deep = "import sys\nsys.setrecursionlimit(10**6)\ndef down(k): return max(map(down, [k - 1])) if k else 0\n";
  const changes = [
    ["print(time)", "down(20000 * (n == 100 and time > 9000))\nprint(time)"],
    ["n = int", `${deep}n = int`],
  ];
  await check(app, ["snake/listings/solution.py", ...changes], "pass", "too deep for a browser");
});

test("an endless loop is a timeout with its cause, and a check can be cancelled", { tag: "@thorough" }, async ({
  app,
}) => {
  await app.id("program").fill("print('#')\nwhile True:\n  try: sum(range(10**12))\n  except: pass");
  await app.id("check-start").click();
  await app.page.getByText("Looking for a wrong answer").waitFor({ timeout: 100_000 });
  await app.press("Cancel");
  const change = ["(r, c) == start", "(r, c) == start and score"];
  await check(
    app,
    ["pinball/listings/solution.py", change],
    "timeout",
    "Does not end when the ball returns with 0 points",
  );
});

test("C and C++ are compiled in the page", async ({ app }) => {
  await check(app, ["snake/habits.cpp"], "pass", "Line 9 opens a file", "our C++ solution");
  await check(app, ["snake/habits.cpp", ["board[1][1] = 1;", ""]], "wrong", "Never marks the starting cell");
  await check(app, ["snake/habits.cpp", ["second++", "secnd++"]], "compile-error", "habits.cpp:21");
  await expect(blamed(app)).toHaveText("secnd++;");
  await check(app, ["pinball/from_file.c", ["best = 0,", "best = 3,"]], "wrong", "3, but the answer is");
  await check(
    app,
    ["pinball/from_file.c", ["at != home &&", "(at != home || !score) &&"]],
    "timeout",
    "Does not end when the ball returns",
  );
});

test("C++ streams are precompiled once, and never stand in a program's way", { tag: "@thorough" }, async ({ app }) => {
  const include = "#include <bits/stdc++.h>";
  const wrong = ["board[1][1] = 1;", ""];
  const needsThem = [include, `#ifndef _LIBCPP_IOSTREAM\n#error not precompiled\n#endif\n${include}`];
  await check(app, ["snake/habits.cpp", needsThem, wrong], "wrong");

  // Were the header made again, its cache would be too.
  await app.page.evaluate(async () => (await caches.open("gridstep-made")).put("mark", new Response()));
  await app.page.reload();
  await check(app, ["snake/habits.cpp", needsThem, ["second++", "second += 2"]], "wrong");
  expect(await app.page.evaluate(async () => (await (await caches.open("gridstep-made")).keys()).length)).toBe(2);

  const clashes = '#if 0\n#include <iostream>\n#endif\n#include <stdio.h>\nint y1;\nint main() { puts("1"); }';
  await openBytes(app, "clash.cpp", Buffer.from(clashes));
  await expect(app.id("check-result")).not.toHaveAttribute("data-verdict");
  await app.id("check-start").click();
  await expectResult(app, "wrong");
});

test("a download shows its size, a failed one says so at once, and the next try works", async ({ app }) => {
  const context = app.page.context();
  for (const [path, size] of [
    ["snake/habits.cpp", /of 2\d\.\d MB/],
    ["snake/habits.py", /of \d\.\d MB/],
  ]) {
    const held = new Promise((resolve) => context.route(/(llvm\.core|pyodide\.asm)\.wasm/, resolve));
    await openProgram(app, path, ["\n", "\n)\n"]);
    await app.id("check-start").click();
    await expect(app.id("check-result")).toContainText(size);
    await (await held).abort();
    await expect(app.id("check-result")).toContainText("The download failed");
    await context.unrouteAll();
  }
  await app.id("check-start").click();
  await expectResult(app, "compile-error");
});

test("a Java file goes through the kit as it was saved", async ({ app }, testInfo) => {
  // 뱀 is B9EC in CP949.
  const [before, after] = sourceOf("snake/Habits.java")
    .replace(/[가-힣]+/g, "k")
    .replace("k_3190_k", "B@")
    .split("@");
  await openBytes(app, "B.java", Buffer.concat([Buffer.from(before), Buffer.from([0xb9, 0xec]), Buffer.from(after)]));
  await expect(app.id("program")).toContainText("class B뱀");
  await expect(app.id("check-result")).toContainText("Eclipse");
  const printed = await runKit(app, testInfo, { inPackage: "week3" });
  await app.id("kit-result").fill(printed.slice(0, -12));
  await expect(app.id("kit-error")).toContainText("cut");
  await app.id("kit-result").fill(printed.replace(/(\{.{20})/, "$1\r\n"));
  await expectResult(app, "pass", "Line 18 opens a file", "our Java solution");

  await openProgram(app, "snake/Habits.java", ["map[0][0] = 1;", ""]);
  await app.id("kit-result").fill(printed);
  await expect(app.id("kit-error")).toContainText("different test file");
  const wrong = await runKit(app, testInfo);
  await app.page.reload();
  await app.id("kit-result").fill(wrong);
  await expectResult(app, "wrong", "5, but the answer is 4", "Never marks the starting cell");
});

for (const [what, change, verdict, text] of [
  ["a hang", ["time++;", "time++; while (n == 3) d += 0;"], "timeout", "Timeout"],
  ["a flood", ["time++;", "time++; for (; n == 3; ) System.out.println(new char[999]);"], "wrong", "Too much output"],
  ["a crash", ["y >= n ||", ""], "crash", "백준_3190_뱀.main(Habits.java:35)"],
  ["debug prints", ["time++;", 'time++; System.out.println("at " + y + " " + x);'], "wrong", "Extra output"],
]) {
  test(`the kit survives ${what}`, async ({ app }, testInfo) => {
    await openProgram(app, "snake/Habits.java", change);
    await app.id("kit-result").fill(await runKit(app, testInfo));
    await expectResult(app, verdict, text);
  });
}

test("a second kit shrinks a large failure", async ({ app }, testInfo) => {
  const length = async () => (await app.page.locator(".texts textarea").first().inputValue()).length;
  await openProgram(app, "pinball/Recursive.java", ["map = new int[n][n];", "map = new int[40][40];"]);
  await app.id("kit-result").fill(await runKit(app, testInfo));
  await expectResult(app, "crash", "Run the next test file");
  const first = await length();
  await app.id("kit-result").fill(await runKit(app, testInfo));
  await expect.poll(length).toBeLessThan(first);
});

test("keys and pastes in the editor stay there, and a program pasted beside it is taken", async ({ app }) => {
  await app.id("program").pressSequentially("p n");
  await expect(app.id("program")).toHaveText("p n");
  await expect(app.page.locator("html")).not.toHaveClass("presenting");
  await app.page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, sourceOf("snake/habits.cpp"));
  await expect(app.page.getByLabel("Language")).toHaveValue("cpp");
  await app.id("program").press("Control+z");
  await expect(app.id("program")).toHaveText("p n");
});

test("a C++ program's verdict is shown while its path is still being found, and outlasts Cancel", async ({ app }) => {
  test.slow();
  await openProgram(app, "snake/habits.cpp", ["side == 'D'", "side == 'L'"]);
  // The compiler never gets the recorded copy, so the path is still being found however late Cancel is pressed.
  await app.page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...message) {
      if (!JSON.stringify(message[0]).includes("GRIDSTEP_SEE")) postMessage.apply(this, message);
    };
  });
  await app.id("check-start").click();
  await expect(app.id("check-result")).toContainText(/Wrong answer.*Swaps L and D.*Recording your program/s, {
    timeout: 200_000,
  });
  await app.press("Cancel");
  await expectResult(app, "wrong", "Swaps L and D");
  await expect(app.id("mistaken-answer")).toContainText("With the mistake");
});

test("a runtime is started before Check only if it is cached", async ({ drivers }) => {
  test.slow();
  const app = await (await drivers.profile({ serviceWorkers: "allow" })).go("./#check");
  await app.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await openProgram(app, "snake/habits.py", ["apples.remove(head)", "pass"]);
  await app.page.waitForLoadState("networkidle");
  const pythons = () => app.page.workers().filter((worker) => worker.url().includes("python")).length;
  expect(pythons()).toBe(0);
  await app.id("check-start").click();
  await expectResult(app, "wrong");
  await app.page.reload();
  await expect.poll(pythons).toBe(1);
});

test("a program of the other game does not get the path that was left on that game's board", async ({ app }) => {
  await check(app, ["snake/habits.py", ["apples.remove(head)", "pass"]], "wrong");
  await expect(app.id("mistaken-answer")).toContainText("Your program");
  await app.press("Pinball");
  await expect(app.id("mistaken-answer")).toBeHidden();
  await openProgram(app, "snake/habits.cpp");
  await expect(app.id("board")).toBeHidden();
  await app.press("Try an input of your own");
  await expect(app.page.getByLabel("Name of the board")).toHaveValue("Failing input");
  await expect(app.id("mistaken-answer")).toBeHidden();
});
