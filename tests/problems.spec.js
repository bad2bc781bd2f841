// The declared problems in the page: opening, drawing, replaying, sharing, checking and setting as homework.
import { caseOf, contentOf, core } from "./core.js";
import { expect, lines, nextFrameDrawn, test } from "./page.js";
import { check, expectResult, openBytes, openProgram, runKit, sourceOf } from "./programs.js";
import { addScene, field, shared } from "./teacher.js";

const DECLARED = core.games().filter((game) => core.declaration(game));
const ROOM = "4 4/2 2 0/1 1 1 1/1 1 0 1/1 0 0 1/1 1 1 1";
const ZEROS = "0 0 0 0 0 0";
const DUST = `6 6 1/${ZEROS}/10 0 0 0 0 0/-1 0 0 0 0 0/-1 0 0 0 0 0/${ZEROS}/${ZEROS}`;

/** A replay that is made in a worker arrives a moment after its board. */
async function playToEnd(app) {
  await expect(app.answer).toHaveText(/\d/);
  await expect(app.id("code-line")).not.toBeEmpty();
  await app.press("To the end");
}

for (const game of DECLARED) {
  test(`#${game} opens its example, explains the problem, and replays with the running line`, async ({
    app,
    drivers,
  }) => {
    const { about, examples } = core.declaration(game);
    await app.go(`#${game}`);
    await expect(app.text).toHaveValue(lines(examples[0].text));
    await expect(app.page.getByRole("heading", { name: about.question.en })).toBeVisible();
    await playToEnd(app);
    const answer = await app.answer.textContent();
    await expect(app.sentence).toContainText(answer);
    await expect(app.id("code-line")).not.toBeEmpty();

    const other = await (await drivers.profile()).go(await app.link());
    await expect(other.answer).toHaveText(answer);
    await other.press("Full rules");
    await expect(other.id("worked-output")).toHaveText(/^-?\d+(\n\d+)*$/);
  });

  test(`a random board of ${game} can be played to its end`, async ({ app }) => {
    await app.go(`#${game}`);
    await app.press("Boards", "Random board");
    await expect(app.text).toHaveValue(game === "virus" ? /^8 8\n/ : /^10\s/);
    await playToEnd(app);
    await expect(app.sentence).toContainText(await app.answer.textContent());
  });

  test(`the statement of ${game} has valid figures, and its listings a line for every kind of step`, () => {
    const { figures, example } = contentOf("statement")[game];
    const cases = [...figures, example, ...core.declaration(game).examples].map(({ text }) => caseOf(game, text));
    const marks = new Set(cases.flatMap((each) => core.play(each).replay.moves.map(({ mainLine }) => mainLine)));
    for (const file of ["solution.py", "solution.cpp", "Main.java"]) {
      const found = [...sourceOf(`${game}/listings/${file}`).matchAll(/(?:#|\/\/) @([\w-]+)/g)].map(([, mark]) => mark);
      expect(new Set(found), file).toEqual(marks);
    }
  });
}

test("an input of another problem says which one it reads as, and one press opens it", async ({ app }) => {
  await app.load(ROOM);
  await expect(app.id("error")).toContainText("looks like an input for Robot vacuum");
  await app.id("error").getByRole("button", { name: "Robot vacuum" }).click();
  await expect(app.game).toHaveValue("vacuum");
  await expect(app.answer).toHaveText("3");
  await app.load(ROOM.replace("1 1 0 1", "1 0 0 1"));
  await expect(app.answer).toHaveText("4");
});

test("the board, the robot and the header numbers are edited in step with the text", async ({ app }) => {
  await app.go("#vacuum");
  await app.load(ROOM);
  await app.click(2, 2);
  await app.press("Robot");
  await app.drag([2, 3], [2, 2]);
  await app.openSizeMenu();
  await app.page.getByLabel("M, the number of columns").fill("5");
  await app.page.keyboard.press("Enter");
  await expect(app.text).toHaveValue(lines("4 5/1 2 3/1 1 1 1 1/1 0 0 0 1/1 0 0 0 1/1 1 1 1 1"));
  await app.press("Undo", "Undo", "Undo");
  await expect(app.text).toHaveValue(lines(ROOM));
});

test("a room without its purifier is kept through a reload, and says what is missing", async ({ app }) => {
  await app.go("#dust");
  await app.load(DUST);
  await app.press("Erase");
  await app.click(3, 1);
  await app.saved();
  await app.page.reload();
  await expect(app.page.getByText("no purifier").first()).toBeVisible();
  await expect(app.text).toHaveValue(lines(DUST.replaceAll("-1", "0")));
  await app.press("Purifier");
  await app.click(1, 4);
  await expect(app.answer).toHaveText("4");
});

test("a search shows its queue, and can be stepped by wave", async ({ app }) => {
  await app.go("#breakwall");
  await app.load("2 3/000/000");
  await app.press("Queue");
  await app.press("Speed: Normal");
  await app.page.getByLabel("Step size").getByRole("button").last().click();
  await app.press("Step forward", "Step forward");
  await expect(app.sentence).toContainText("Distance 2 is now finished.");
  await expect(app.id("queue").getByRole("listitem")).toHaveText([/\(1,\s3\) · Distance 3/, /\(2,\s2\) · Distance 3/]);
});

test("the answer -1 is predicted, handed in and marked", async ({ app, drivers }) => {
  await app.go("#breakwall");
  await app.load("1 4/0110");
  await app.press("Lessons", "Write a lesson");
  await addScene(app, "Two walls", { asks: "answer" });
  await app.page.getByLabel("Homework").check();
  const student = await (await drivers.profile()).go(await shared(app));
  await expect(student.page.locator("main")).not.toContainText("-1");
  await student.id("prediction").getByRole("spinbutton").fill("-1");
  await student.page.keyboard.press("Enter");
  await student.press("Hand in");
  await field(student, "Your name").fill("Mina");
  const handIn = await field(student, "Hand-in link").inputValue();
  await app.press("Lessons", "Mark homework");
  await app.page.getByLabel("Paste the hand-in links").fill(handIn);
  await expect(app.id("results").getByRole("row", { name: /Mina/ })).toContainText("✓");
});

test("a replay of two layers is saved as a picture and as a GIF, and is embedded", async ({ app }) => {
  await app.go("#breakwall");
  const link = await app.link();
  await app.id("share").click();
  expect((await app.download(app.button("Picture (PNG)"))).toString("latin1", 1, 4)).toBe("PNG");
  expect((await app.download(app.button("Animation (GIF)"))).toString("latin1", 0, 3)).toBe("GIF");
  await app.go(link.replace("#", "?embed#"));
  await expect(app.id("timeline")).toBeEnabled();
  await app.id("timeline").press("End");
  await expect(app.sentence).toContainText("has length 11");
});

test("a mistake is named, and shown beside the right search", async ({ app }) => {
  test.slow();
  await app.go("#breakwall");
  await app.press("My program");
  const oneLayer = ["distance[layer][nr][nc] == 0", "distance[0][nr][nc] + distance[1][nr][nc] == 0"];
  await check(
    app,
    ["breakwall/listings/solution.py", oneLayer],
    "wrong",
    "Uses one visited array before and after breaking a wall",
  );
  await app.press("Show the correct steps");
  await expect(app.id("mistaken-answer")).toContainText(/\d/);
});

test("a mistake that changes only the board is shown by the first cell that differs", async ({ app }) => {
  await app.go("#dust");
  await app.press(
    "My program",
    "Look through common mistakes",
    "Example: Spreads the dust one cell at a time in the same array",
  );
  await expect(app.id("comparison")).toContainText("✓ After this step, (4, 2) holds 0.");
  await expect(app.id("comparison")).toContainText("✗ After this step, (4, 2) holds 1.");
});

test("a Java program for a declared problem is checked by the kit", async ({ app }, testInfo) => {
  await app.go("#dust");
  await app.press("My program");
  await openProgram(app, "dust/listings/Main.java");
  await app.id("kit-result").fill(await runKit(app, testInfo));
  await expectResult(app, "pass");
});

test("a program that names no problem is checked as the one whose example it gets right", async ({ app }) => {
  test.slow();
  await app.press("My program");
  await openBytes(app, "main.py", Buffer.from(sourceOf("vacuum/listings/solution.py")));
  await app.id("check-start").click();
  await expectResult(app, "pass");
  await expect(app.game).toHaveValue("vacuum");
});

test("all problems are listed within one screen, found by number or name, and opened", async ({ app }) => {
  await app.page.setViewportSize({ width: 1366, height: 650 });
  await app.game.selectOption({ label: "All problems" });
  await expect(app.page).toHaveURL(/#problems$/);
  await app.page.reload();
  const [cards, search] = [app.id("problems").getByRole("link"), app.page.getByLabel("Number or name")];
  await expect(cards).toHaveCount(core.games().length);
  await expect(cards.last()).toBeInViewport({ ratio: 1 });
  for (const query of ["16236", "SHARK", "아기상어"]) {
    await search.fill(query);
    await expect(cards).toHaveText([/Baby shark/]);
  }
  await search.fill("99999");
  await expect(app.page.getByText("No problem has that number or name.")).toBeVisible();
  await search.fill("7576");
  await cards.click();
  await expect(app.game).toHaveValue("tomatoes");
  await expect(app.answer).toHaveText("10");
  await app.page.goBack();
  await app.game.selectOption("tomatoes");
  await expect(app.answer).toHaveText("10");
});

test("a problem's card plays under the pointer, and goes back to its picture", async ({ app }) => {
  await app.go("#problems");
  const card = app.id("problems").getByRole("link", { name: /Maze/ });
  const drawn = () => card.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  await card.waitFor();
  await app.page.evaluate(nextFrameDrawn);
  const still = await drawn();
  await card.hover();
  await expect.poll(drawn).not.toBe(still);
  await app.page.mouse.move(0, 0);
  await expect.poll(drawn).toBe(still);
});

test("erasing opens a maze, whose walls are 0, and a maze without a way says so", async ({ app }) => {
  await app.go("#maze");
  await app.load("2 2/11/01");
  await app.click(1, 2);
  await expect(app.sentence).toContainText("no path");
  await app.press("Erase");
  await app.click(2, 1);
  await expect(app.text).toHaveValue(lines("2 2/10/11"));
  await expect(app.answer).toHaveText("3");
});

test("the shark is moved by painting it, and a tile's value is chosen from a list", async ({ app }) => {
  await app.go("#shark");
  await app.load("2/9 0/0 1");
  await app.press("Shark");
  await app.click(1, 2);
  await expect(app.text).toHaveValue(lines("2/0 9/0 1"));
  await app.go("#tiles");
  await app.load("2/64 0/0 0");
  await app.page.getByLabel("Value").selectOption("64");
  await app.click(2, 2);
  await expect(app.answer).toHaveText("128");
});

test("an output of several lines is shown, hidden by a question, and checked line by line", async ({ app }) => {
  test.slow();
  await app.go("#houses");
  await expect(app.id("rest-of-output")).toContainText("2, 2, 3, 3, 4, 11");
  await app.press("Predict the answer");
  await expect(app.id("rest-of-output")).toBeHidden();
  await app.press("My program");
  await check(app, ["houses/listings/solution.py", ["sorted(sizes)", "sizes"]], "wrong", "Does not sort the sizes");
});
