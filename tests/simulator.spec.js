// The first screen: what it explains, and how its input is tied to its board.
import { caseOf, contentOf, core } from "./core.js";
import { emptyBoard, expect, lines, test } from "./page.js";

const rows = (app) => app.id("input-rows").locator("> div");
const labels = (app) => rows(app).locator("span:last-child");

/** Whether a cell is drawn differently after an action. */
async function changes(app, [row, column], act) {
  const [x, y] = await app.spot(row, column);
  const look = async () =>
    (await app.page.screenshot({ clip: { x: x + 8, y: y + 8, width: 2, height: 2 } })).toString("hex");
  const before = await look();
  await act();
  await app.spot(row, column);
  return before !== (await look());
}

for (const [game, headline, judge, address, output] of [
  ["Pinball", "What is the best score?", "SWEA 5650", /^https:\/\/swexpertacademy\.com\//, "#1 5"],
  ["Snake", "When does the snake crash?", "Baekjoon 3190", "https://www.acmicpc.net/problem/3190", "6"],
]) {
  test(`${game} says what is asked, and explains the problem`, async ({ app }) => {
    await app.press(game);
    await expect(app.page.getByRole("heading", { name: headline })).toBeVisible();
    await expect(app.game.locator("option:checked")).toContainText(judge);
    await app.press("Full rules");
    await expect(app.id("problem").getByRole("heading", { level: 3 })).toHaveText([
      "Rules",
      "Input",
      "Output",
      "Limits",
      "A worked example",
    ]);
    await expect(app.page.getByRole("link", { name: judge })).toHaveAttribute("href", address);
    await expect(app.id("worked-output")).toHaveText(output);
    await app.press("Open it on the board");
    await expect(app.answer).toHaveText(output.at(-1));
  });
}

test("the word after a score is singular only for 1", async ({ app }) => {
  await expect(app.page.getByText("points", { exact: true })).toBeVisible();
  await app.load("1/1/0");
  await expect(app.page.getByText("point", { exact: true })).toBeVisible();
});

test("the limits in the statements are the core's, and their examples keep to them", () => {
  const board = (size) => emptyBoard(size).replaceAll("\n", "/");
  const PAST = { pinball: [board(4)], snake: ["1/0/1/1 D", "2/0/0", "2/0/1/10001 D"] };
  for (const [game, { limits, example }] of Object.entries(contentOf("statement"))) {
    expect(core.view(caseOf(game, example.text)).outside).toBeUndefined();
    for (const text of PAST[game] ?? []) {
      const [, name, min, max] = / ([A-Z]) is (\d+) to (\d+)/.exec(core.view(caseOf(game, text)).outside.en);
      for (const language of ["en", "ko"])
        expect(limits.map((limit) => limit[language]).join()).toContain(`${min} ≤ ${name} ≤ ${max}`);
    }
  }
});

test("each line of the input says what it means, and lights its cells", async ({ app }) => {
  await app.load("예제/5/1/2 4/2/3 D/5 L/>> 7");
  await expect(labels(app)).toHaveText([
    "",
    "board size N",
    "number of apples K",
    "apple at (2, 4)",
    "number of turns L",
    "after second 3, turn right",
    "after second 5, turn left",
    "expected answer",
    "",
  ]);
  await expect(rows(app).locator("span:first-child").last()).toHaveText("9");
  await app.id("timeline").fill("3");
  await expect(app.page.locator(".rows > .next")).toContainText("after second 5");
  const point = (line) => () =>
    rows(app)
      .nth(line - 1)
      .hover({ force: true });
  expect(await changes(app, [2, 4], point(4))).toBe(true);
  expect(await changes(app, [3, 4], point(7))).toBe(true);

  await app.text.fill(emptyBoard(4));
  expect(await changes(app, [3, 4], point(5))).toBe(true);
  expect(await changes(app, [1, 4], point(4))).toBe(false);
});

for (const size of [10, 100]) {
  const fifty = `50\n${emptyBoard(size).slice(2).repeat(50)}`;

  test(`choosing one of 50 cases of ${size}×${size} scrolls to its lines`, async ({ app }) => {
    await app.openFile(Buffer.from(fifty));
    await app.id("cases").getByRole("button", { name: "#40" }).click();
    await expect(rows(app).first().locator("span").first()).toHaveText(String(2 + 39 * (size + 1)));
    await expect(labels(app).first()).toHaveText("case 40: board size N");
  });

  test(`a bad value in one of 50 cases of ${size}×${size} is shown, and can be corrected`, async ({ app }) => {
    const all = fifty.split("\n");
    const line = 30 * (size + 1) + 5;
    await app.openFile(Buffer.from(all.with(line - 1, `${all[line - 1].slice(0, -1)}77`).join("\r\n")));
    await expect(app.page.locator(".rows > .error")).toBeInViewport();
    await app.page.reload();
    await app.press(`Line ${line}, column ${2 * size - 1}`);
    await app.page.keyboard.type("5");
    await expect(app.id("error")).toBeHidden();
    await expect(app.id("cases")).toContainText("of 50");
    const whole = String(await app.downloadInput());
    expect(whole).toBe(all.with(line - 1, `${all[line - 1].slice(0, -1)}5`).join("\n"));
    await expect(await app.boards()).toHaveCount(1);
  });
}

for (const [width, height] of [
  [1366, 650],
  [1536, 730],
  [390, 720],
]) {
  test(`at ${width}×${height} an error is in view, and the old answers are stale`, async ({ drivers }) => {
    const app = await (await drivers.profile({ viewport: { width, height } })).go();
    const input = `12/${"2/0 0/0 0/".repeat(12)}#1 1/#2 1`;
    await app.load(input);
    await expect(app.id("cases")).toContainText("All match the answers in the input");
    await app.press("Code");
    await app.page.evaluate(() => scrollTo(0, 0));
    await app.page
      .getByRole("heading")
      .first()
      .evaluate(
        (target, text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", text);
          target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        },
        lines(input.replace("0 0/#1", "0 r/#1")),
      );
    await expect(app.id("error")).toContainText("Line 37, column 3 Expected a cell value");
    await expect(app.id("error")).toBeInViewport({ ratio: 1 });
    await expect(app.page.locator(".rows > .error")).toBeInViewport();
    await expect(app.page.getByText(/All match|matches the answer/)).toHaveCount(0);
    await expect(app.answer).toHaveCSS("text-decoration-line", "line-through");
  });
}

test("every screen fits 1366×650", async ({ drivers }) => {
  const app = await (await drivers.profile({ viewport: { width: 1366, height: 650 } })).go();
  for (const way of [
    [],
    ["Fine dust"],
    ["Break a wall"],
    ["Houses"],
    ["Population"],
    ["All problems"],
    ["Snake"],
    ["Present"],
    ["Stop presenting"],
    ["Lessons"],
    ["Write a lesson"],
    ["Puzzles"],
    ["Make a puzzle"],
    ["My program"],
  ]) {
    await app.press(...way);
    await app.page.locator("main:not(.loading)").waitFor();
    const scrolling = () =>
      [document.documentElement, ...document.querySelectorAll(".side, .head > *, .beside-board")].filter(
        (box) => box.scrollHeight > box.clientHeight + 1,
      ).length;
    expect(await app.page.evaluate(scrolling), way.join()).toBe(0);
  }
});

test("the solution is behind its tab, and its running line under every tab", async ({ app }) => {
  await app.press("Step forward");
  await expect(app.id("code-line")).toHaveText("r, c = r + DR[d], c + DC[d]");
  await expect(app.page.getByText("def play")).toBeHidden();
  await app.press("Code");
  await expect(app.page.getByText("def play")).toBeVisible();
  await expect(app.page.getByLabel("Speed", { exact: true }).locator("button")).toHaveCount(4);
  await app.page.getByLabel("Score map").check();
  await expect(app.id("legend")).toHaveText("09Each cell shows the best score of a launch from there.");
});

test("cells can be counted from 0, everywhere but in the input", async ({ app }) => {
  await app.load("3/1/1 2/1/2 D");
  const axis = async () => {
    const [x, y] = await app.spot(1, 1);
    const top = (await app.id("board").boundingBox()).y;
    return (await app.page.screenshot({ clip: { x: x - 10, y: top, width: 20, height: y - top - 80 } })).toString(
      "hex",
    );
  };
  const before = await axis();
  await app.press("Help and settings", "0", "Close");
  expect(await axis()).not.toBe(before);
  await app.page.reload();
  await expect(app.sentence).toContainText("starts at (0, 0)");
  await expect(labels(app).nth(2)).toHaveText("apple at (0, 1)");
  await expect(app.text).toHaveValue(/\n1 2\n/);
  await app.press("Data");
  await expect(app.id("deque")).toContainText("(0, 0)");
  await expect(app.page.getByRole("columnheader")).toHaveText(["-1", "0", "1", "2", "3"]);
  await app.press("Predict the answer", "Next cell");
  await app.click(1, 2);
  await expect(app.page.getByLabel("Row", { exact: true })).toHaveValue("0");
  await app.press("Check");
  await expect(app.id("verdict")).toContainText("That is right: (0, 1)");
  await app.press("Input");
  await app.load("1/2/0 6/0 0");
  await expect(app.id("error")).toContainText("(0, 1)");
  await app.go("./#lesson/snake");
  await expect(app.id("scene")).toContainText("starts on (0, 0)");
});

test("the four launches of a cell stay while the pointer travels to them", async ({ app }) => {
  await app.page.getByLabel("Score map").check();
  await app.page.mouse.move(...(await app.spot(6, 1)));
  await expect(app.id("cell-scores")).toContainText("(6, 1)");
  const [button, across] = [app.id("cell-scores").getByRole("button", { name: "↑" }), await app.spot(6, 7)];
  // The clock stands still, so that a slow machine does not make the pointer rest on its way.
  await app.page.clock.install();
  await app.page.clock.pauseAt(Date.now() + 60_000);
  await app.page.mouse.move(...across, { steps: 6 });
  const { x, y } = await button.boundingBox();
  await app.page.mouse.move(x + 5, y + 5);
  await app.page.clock.resume();
  await button.click();
  await expect(app.sentence).toContainText("starts at (6, 1), heading up");
});

test("a smaller size says what it cuts off, and a larger brings that back", async ({ app }) => {
  const board = lines("1/3/0 0 6/0 0 0/6 5 1");
  await app.text.fill(board);
  await app.openSizeMenu();
  await app.size.press("ArrowDown");
  await expect(app.id("board-note")).toContainText("did not fit on the smaller board");
  await app.openSizeMenu();
  await app.size.press("ArrowDown");
  await expect(app.text).toHaveValue(lines("1/1/0"));
  for (const _ of [2, 3]) await app.size.press("ArrowUp");
  await expect(app.text).toHaveValue(board);
  await expect(app.id("board-note")).toBeEmpty();
});

test("a size past the limit is refused in words, and makes no board", async ({ app }) => {
  await app.press("Boards");
  const dialog = app.page.getByRole("dialog");
  await dialog.getByLabel("Size").fill("2000");
  await app.press("New board");
  await expect(dialog.getByRole("alert")).toHaveText("A whole number from 1 to 1,000");
  await expect(dialog.getByLabel("Size")).toHaveValue("2000");
  await dialog.getByLabel("Size").fill("20");
  await app.press("New board");
  await expect(app.text).toHaveValue(emptyBoard(20));
});

test("steering keeps the turns that it follows, and says which it drops", async ({ app }) => {
  const input = lines("6/0/3/2 D/4 L/5 L");
  await app.text.fill(input);
  await app.press("Steer");
  await app.page.keyboard.press("ArrowRight");
  await expect(app.id("timeline")).toHaveValue("1");
  await expect(app.text).toHaveValue(input);
  await app.page.keyboard.press("ArrowDown");
  await expect(app.id("board-note")).toContainText("That removed 3 later turns.");
  await app.id("board-note").getByRole("button", { name: "Undo" }).click();
  await expect(app.text).toHaveValue(input);
});

test("a click after typing a turn's time hits the turn that it was aimed at", async ({ app }) => {
  await app.load("30/0/3/2 D/4 L/6 L");
  await app.press("Turns");
  await app.page.getByLabel("Second of turn 1").fill("9");
  await app.button("Remove turn 2").click({ delay: 80 });
  await expect(app.text).toHaveValue(lines("30/0/2/6 L/9 D"));

  await app.page.getByLabel("Second of turn 1").fill("9");
  await app.page.keyboard.press("Enter");
  await expect(app.page.getByRole("alert")).toHaveText("Second 9 has a turn already.");
  await app.press("Remove turn 2");
  await expect(app.page.getByRole("alert")).toBeHidden();
});

test("the box takes a route, a link among words, and a note with two fences", async ({ app }) => {
  await app.load("12/0/0");
  const link = await app.link();
  await app.load("```/4/1/1 2/2/2 D/5 L/```/```/1 2 0 0/0 0 0 0/```");
  await expect(app.answer).toHaveText("7");
  await expect(app.id("notes").locator(".warning")).toContainText("Line 9: Skipped a code block");
  await app.text.fill(`${link} thanks`);
  await expect(app.answer).toHaveText("12");
  await app.text.fill("#lesson/snake/3");
  await expect(app.id("scene")).toContainText("Head first, then tail");
  await app.press("Board");
  await app.text.fill("#puzzles");
  await expect(app.id("starters")).toBeVisible();
  await app.press("Board");
  await expect(app.text).toHaveValue(lines("12/0/0"));
});

test("a board needs no further module, and a screen whose module cannot be fetched says so", async ({ app }) => {
  await app.page.route(/teaching_bg/, (route) => route.abort());
  await app.go("#shark");
  await app.press("To the end");
  await expect(app.sentence).toContainText("26");
  await app.press("Puzzles");
  await expect(app.page.getByRole("alert")).toContainText("could not be loaded");
});

test("only checking needs the checker's module, and says so if that cannot be fetched", async ({ app }) => {
  await app.page.route(/checker_bg/, (route) => route.abort());
  await app.load("예제/12/0/0");
  await expect(app.answer).toHaveText("12");
  await app.press("Puzzles");
  await expect(app.id("starters")).toBeVisible();
  await app.press("My program");
  await expect(app.page.getByRole("alert")).toContainText("could not be loaded");
  await app.page.unroute(/checker_bg/);
  await app.page.reload();
  await expect(app.id("check-start")).toBeVisible();
});

test("undo in the box takes back the last change, be it typed or drawn", async ({ app }) => {
  await app.load("6/0/0");
  await app.click(2, 2);
  await app.text.press("Control+Home");
  await app.text.press("1");
  await expect(app.answer).toHaveText("16");
  for (const text of ["6/1/2 2/0", "6/0/0"]) {
    await app.text.press("Control+z");
    await expect(app.text).toHaveValue(lines(text));
  }
  await app.text.press("Control+y");
  await expect(app.text).toHaveValue(lines("6/1/2 2/0"));
});

test("all of a long input is copied, and a long paste turns to its error", async ({ app, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const long = `50\n${emptyBoard(100).slice(2).repeat(50)}`.replace(/0\n$/, "x\n");
  await app.page.evaluate((text) => navigator.clipboard.writeText(text), long);
  await app.text.click();
  for (const keys of ["Control+a", "Control+v"]) await app.page.keyboard.press(keys);
  await expect(app.page.locator(".rows > .error")).toContainText("5051");
  await app.page.evaluate(() => navigator.clipboard.writeText(""));
  for (const keys of ["Control+a", "Control+c"]) await app.page.keyboard.press(keys);
  expect((await app.page.evaluate(() => navigator.clipboard.readText())) === long).toBe(true);
});
