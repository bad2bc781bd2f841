import { expect, lines, test } from "./page.js";
import { addScene, field, shared, write } from "./teacher.js";

const tableOf = (app) =>
  app
    .id("results")
    .getByRole("row")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.querySelectorAll("th, td:not(.drop)")].map((cell) => cell.textContent.replace(/\s/g, " ")).join("|"),
      ),
    );
const studentRows = async (app) => (await tableOf(app)).slice(1, -2);

async function addPuzzle(app, goal) {
  await field(app, "Lesson title").fill("L");
  await app.press("Add a puzzle…", "Make a puzzle");
  await app.page.getByLabel("What players must do").selectOption(goal);
  await app.press("Add to “L”");
}

/** A lesson whose scenes are all on one board. Returns its link. */
async function setHomework(app, addScenes) {
  await app.load("4/1/2 1/0");
  await app.press("Lessons", "Write a lesson");
  await addScenes();
  await app.page.getByLabel("Homework").check();
  return shared(app);
}

async function handIn(student, name) {
  await student.press("Hand in");
  await field(student, "Your name").fill(name);
  const link = await field(student, "Hand-in link").inputValue();
  await student.page.keyboard.press("Escape");
  return link;
}

async function mark(app, ...texts) {
  await app.press("Lessons", "Mark homework");
  await app.page.getByLabel("Paste the hand-in links").fill(texts.join("\n"));
}

test("two equal questions on one board have an answer each, also once the teacher has swapped them", async ({
  app,
  drivers,
}) => {
  const homework = await setHomework(app, async () => {
    for (const title of ["Why", "How"]) await addScene(app, title, { question: "Explain." });
  });
  const student = await (await drivers.profile()).go(homework);
  await field(student, "Your answer").fill("Because");
  await student.press("Next");
  await expect(field(student, "Your answer")).toHaveValue("");
  await field(student, "Your answer").fill("Like this");
  await student.press("Previous");
  await expect(field(student, "Your answer")).toHaveValue("Because");
  await student.press("Next");
  await app.button("Move up").last().click();
  await mark(app, await handIn(student, "A"));
  await expect.poll(() => studentRows(app)).toEqual(["A|0 / 0|Like this|Because"]);
});

test("whatever is entered is kept at once, shown again, and handed in", async ({ app, drivers }) => {
  const homework = await setHomework(app, async () => {
    await addScene(app, "End", { asks: "answer" });
    await addPuzzle(app, "when-it-ends");
    await addPuzzle(app, "eat-in-seconds");
  });
  const first = await (await drivers.profile()).go(homework);
  await field(first, "Your prediction").fill("4");
  await first.press("Next");
  await field(first, "Your answer").fill("7");
  await first.press("Next");
  await first.id("board").press("ArrowRight");
  await first.id("board").press("ArrowDown");
  const route = await first.text.inputValue();
  expect(route).toContain(" D");
  const context = first.page.context();
  await first.page.close();

  const student = await drivers.of(await context.newPage()).go(homework);
  await expect(field(student, "Your prediction")).toHaveValue("4");
  await student.press("Next");
  await expect(field(student, "Your answer")).toHaveValue("7");
  await student.press("Next");
  await expect(student.text).toHaveValue(route);
  await mark(app, await handIn(student, "A"));
  await expect.poll(() => studentRows(app)).toEqual(["A|1 / 3|✓ 4|✗ 7|✗ not solved"]);
});

test("marking counts a student's later hand-in, lets one be dropped, and speaks of every link", async ({
  app,
  drivers,
}) => {
  const homework = await setHomework(app, () => addScene(app, "Why", { question: "Why?" }));
  const student = await (await drivers.profile()).go(homework);
  const answer = async (name, words) => {
    await field(student, "Your answer").fill(words);
    return handIn(student, name);
  };
  const [first, second] = [await answer("김민수", "first"), await answer("김민수".normalize("NFD"), "second")];
  const [escaped, wrapped, cut] = [await answer("A", " "), await answer("B", "b"), await answer("C", "c")];
  await mark(
    app,
    first,
    second,
    escaped.replace("#", "%23"),
    `https://safe.example/?url=${encodeURIComponent(wrapped)}&data=1`,
    cut.slice(0, cut.indexOf("#") + 4),
  );
  await expect.poll(() => studentRows(app)).toEqual(["A|0 / 0|no answer", "B|0 / 0|b", "김민수|0 / 0|second"]);
  await expect(app.id("unmatched-hand-ins")).toContainText("Line 5: ");
  await expect(app.id("uncounted")).toContainText("김민수 (line 1) handed in again, and the later one counts.");

  await app.press("Drop the hand-in of B", "Count this one too");
  await app.page.reload();
  await expect(app.id("results")).toContainText("3 hand-ins");
  await expect(app.id("results").getByText("name repeated")).toHaveCount(2);
  await app.press("Bring it back");
  await expect(app.id("results")).toContainText("4 hand-ins");
});

test("a puzzle in homework is as the student left it, until it is cleared for the next", async ({ app }) => {
  await app.load("4/1/2 1/0");
  await write(app, "L");
  await app.page.getByLabel("Homework").check();
  await app.press("Add a puzzle…", "Make a puzzle");
  await app.page.getByLabel("What players must do").selectOption("eat-in-seconds");
  await app.press("Add to “L”", "Start the lesson", "Next");
  for (const key of ["ArrowRight", "ArrowDown"]) await app.id("board").press(key);
  const attempt = await app.text.inputValue();
  expect(attempt).toContain(" D");
  await app.press("Previous", "Next");
  await expect(app.text).toHaveValue(attempt);
  await expect(app.id("noted")).toContainText("Saved to hand in");
  await app.press("Hand in");
  await field(app, "Your name").fill("A");
  await app.press("Clear for the next student", "Clear them", "Next");
  await expect(app.text).toHaveValue(lines("4/1/2 1/0"));
  await expect(app.button("Undo")).toBeHidden();
  await app.id("board").press("Control+z");
  for (const _ of [1, 2, 3, 4]) {
    await app.page.goBack();
    await expect(app.text).not.toHaveValue(attempt);
  }
  await app.press("Lessons", "Start", "Next");
  await expect(app.text).toHaveValue(lines("4/1/2 1/0"));
  await expect(app.id("noted")).not.toContainText("Saved to hand in");
});

test("homework goes from a teacher to three students and back into the table", async ({ app, drivers }) => {
  test.slow();
  await app.load("9/0/0");
  await app.press("Lessons", "Write a lesson");
  await addScene(app, "End", { asks: "answer" });
  await addScene(app, "Move", { asks: "next-cell" });
  await field(app, "Lesson title").fill("Week one");
  await app.press("Add a puzzle…", "Make a puzzle");
  await app.page.getByLabel("What players must do").selectOption("when-it-ends");
  await app.id("setter").getByLabel("Title").fill("Guess");
  await app.press("Add to “Week one”");
  await addScene(app, "Why", { question: "Why does it end?" });
  await field(app, "Explanation, shown after the answer").fill("The wall.");
  await app.page.getByLabel("Homework").check();
  await app.page.getByLabel("Hide the solution").check();
  await expect(app.id("author")).toContainText("Scenes 1 and 2 have the same board");
  const homework = await shared(app);
  expect(await app.link()).toBe(homework);

  const next = (student, number) =>
    student.press("Next").then(() => expect(student.id("scene")).toContainText(`${number} / 4`));
  const doHomework = async (name, [end, column, guesses, why]) => {
    const student = await (await drivers.profile()).go(homework);
    await expect(student.answer).toHaveText("?");
    for (const leak of ["Change the board", "Edit"]) await expect(student.button(leak)).toBeHidden();
    for (const key of ["p", "ArrowRight", "ArrowLeft", "p"]) await student.page.keyboard.press(key);
    await student.press("Lessons", "Continue");
    if (end) await field(student, "Your prediction").fill(end);
    await student.press(end ? "Check" : "Show the answer");
    // A second try, now that the answer has been seen, does not count.
    await student.press("Ask again");
    await field(student, "Your prediction").fill("9");
    await student.press("Check", "Change the board");
    await expect(student.button("Data")).toBeVisible();
    await expect(student.button("Code")).toBeHidden();
    await student.id("timeline").fill("2");
    await expect(student.id("code-line")).toBeEmpty();
    await student.press("Back to the scene");
    await next(student, 2);
    await field(student, "Row").fill("1");
    await field(student, "Column").fill(column);
    await student.press("Check");
    await expect(student.id("noted")).toContainText(`(1, ${column})`);
    await next(student, 3);
    await expect(student.button("Show the solution")).toBeHidden();
    for (const guess of guesses) {
      await field(student, "Your answer").fill(guess);
      await student.press("Check");
    }
    await next(student, 4);
    await field(student, "Your answer").fill(why);
    await student.page.reload();
    await student.press("Hand in");
    await expect(student.id("missing").getByRole("button")).toHaveText(why ? [] : ["3. Guess", "4. Why"]);
    await expect(student.page.locator("body")).not.toContainText("The wall.");
    await field(student, "Your name").fill(name);
    const link = await field(student, "Hand-in link").inputValue();
    await student.go(link);
    await expect(student.id("unmatched-hand-ins")).toContainText("your own hand-in");
    return link;
  };
  const first = await doHomework("김 학생", ["9", "2", ["3", "9", "4"], "벽에 부딪혀서"]);
  const second = await doHomework("=1+1", ["8", "2", ["7"], '<b>a</b>, "b"']);
  const third = await doHomework("B", ["", "3", [], ""]);

  await app.press("Lessons", "Mark homework");
  await expect(app.page.locator("main")).toContainText("does not stop cheating");
  const chat = `[오후 3:10] 숙제요 ${first} 감사합니다\n#1 is hard\n${second} and again ${second}\n${third.slice(0, -9)}`;
  await app.page.getByLabel("Paste the hand-in links").fill(chat);
  await expect(app.id("unmatched-hand-ins")).toHaveText(
    "Line 4: this hand-in link is cut or damaged. Ask for it again.",
  );
  // A link that is clicked in the chat joins the others.
  await drivers.of(await app.page.context().newPage()).go(third);
  await expect(app.id("results")).toContainText("3 hand-ins");
  await app.page.reload();
  await expect(app.id("results")).toContainText("3 hand-ins");
  expect(await tableOf(app)).toEqual([
    "Name|Right|1. End|2. Move|3. Guess|4. Why",
    '=1+1|1 / 3|✗ 8|✓ (1, 2)|✗ 7|<b>a</b>, "b"',
    "B|0 / 3|✗ looked at the answer|✗ (1, 3)|no answer|no answer",
    "김 학생|3 / 3|✓ 9|✓ (1, 2)|✓ 9|벽에 부딪혀서",
    "Right answer||9|(1, 2)|9|The wall.",
    "Got it right||1 / 3|2 / 3|1 / 3|",
  ]);
  const csv = (await app.download(app.button("Download CSV"))).toString().replaceAll("\u00a0", " ").split("\r\n");
  expect(csv.slice(0, 2)).toEqual([
    '\ufeff"Name","Right","Out of","1. End","2. Move","3. Guess","4. Why"',
    '"\'=1+1","1","3","✗ 8","✓ (1, 2)","✗ 7","<b>a</b>, ""b"""',
  ]);
  await app.go(await app.page.getByRole("link", { name: "✓ 9" }).getAttribute("href"));
  await expect(app.id("verdict")).toContainText("✓ Solved");

  const elsewhere = await (await drivers.profile()).go(first);
  await expect(elsewhere.id("unmatched-hand-ins")).toContainText(
    "김 학생 answered “Week one”, which is not among your lessons",
  );
  await elsewhere.page
    .locator("main [type=file]")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(homework) });
  await expect(elsewhere.id("results")).toContainText("3 / 3");
});
