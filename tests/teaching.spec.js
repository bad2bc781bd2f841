import { expect, lines, test } from "./page.js";

const ADD = "Add this board as a scene";
const field = (app, label) => app.page.getByLabel(label, { exact: true });
const sceneRows = (app) => app.id("author").getByRole("button", { name: /^\d+\./ });

async function addScene(app, title, { question, asks } = {}) {
  await app.press(ADD);
  await field(app, "Title").fill(title);
  if (question) await field(app, "Question").fill(question);
  if (asks) await app.page.getByLabel("Students predict").selectOption(asks);
}

async function write(app, title, scenes = ["One"]) {
  await app.press("Lessons", "Write a lesson");
  for (const scene of scenes) await addScene(app, scene);
  await field(app, "Lesson title").fill(title);
}

async function shared(app) {
  await app.press("Share the lesson");
  const link = await app.id("share-link").inputValue();
  await app.page.keyboard.press("Escape");
  return link;
}

test("a teacher writes, reorders and shares a lesson, whose text stays text", async ({ app, drivers }) => {
  await app.press("Lessons", "Write a lesson");
  await app.button("Add this board as a scene").click();
  await app.page.getByLabel("Title", { exact: true }).fill("Bounces");
  await app.press("Input");
  await app.load("9/0/0");
  await app.press("Lesson");
  await app.button("Add this board as a scene").click();
  await app.page.getByLabel("Text", { exact: true }).fill("<img src=x> *as typed*");
  await app.page.getByLabel("Question").fill("When?");
  await app.page.getByLabel("Students predict").selectOption("answer");
  await app.button("Move up").last().click();
  await app.page.reload();
  await app.button("Share the lesson").click();
  const file = await app.download(app.button("Save as a file"));

  const student = await (await drivers.profile()).go(await app.id("share-link").inputValue());
  await expect(student.id("scene")).toContainText("<img src=x> *as typed*When?");
  await student.page.getByLabel("Your prediction").fill("8");
  await student.button("Check").click();
  await expect(student.id("verdict")).toContainText("You said 8, but it is 9");
  await student.button("Next").click();
  await expect(student.id("scene")).toContainText("Bounces");
  await student.press("Simulator");
  await student.openFile(file);
  await expect(student.id("scene")).toContainText("1 / 2");
});

test("lessons are kept side by side, and editing a shared one replaces none", async ({ app, drivers }) => {
  const colleague = await (await drivers.profile()).go();
  await write(colleague, "Theirs");
  await write(app, "First");
  await write(app, "Second");
  for (const _ of [1, 2]) {
    await app.go(await shared(colleague));
    await app.press("Edit");
    await expect(field(app, "Lesson title")).toHaveValue("Theirs");
  }
  await app.press("Lessons");
  await app.page.reload();
  await expect(app.id("own-lesson")).toHaveText([/Theirs/, /Second/, /First/]);
  await app.button("Delete the lesson").first().dblclick();
  await expect(app.id("own-lesson")).toHaveText([/Second/, /First/]);
  await app.press("Undo");
  await expect(app.id("own-lesson")).toHaveCount(3);
});

test("a double click removes one scene, and each removal can be undone", async ({ app }) => {
  await write(app, "L", ["A", "B", "C"]);
  await app.button("Remove the scene").first().dblclick();
  await expect(sceneRows(app)).toHaveText(["1. B", "2. C"]);
  await app.button("Remove the scene").first().click();
  await field(app, "Title").fill("C, retitled");
  for (const _ of [1, 2]) await app.id("author").getByRole("button", { name: "Undo" }).click();
  await expect(sceneRows(app)).toHaveText(["1. A", "2. B", "3. C, retitled"]);
});

test("an edit of the board goes into the open scene, and another board only when asked", async ({ app }) => {
  await app.load("5/0/0");
  await write(app, "L");
  // The board after a scene has been added is the next one's.
  await app.click(2, 2);
  await expect(app.id("tie")).toContainText("not the board of scene 1");
  await app.press("Show its board");
  await app.click(1, 3);
  await app.page.reload();
  await expect(app.id("tie")).toContainText("go into scene 1");
  await app.click(1, 4);
  await app.press("Pinball");
  await expect(app.id("tie")).toContainText("not the board of scene 1");
  await expect(field(app, "Title")).toHaveValue("One");
  await app.press("Use the board shown");
  await app.id("author").getByRole("button", { name: "Undo" }).click();
  await expect(sceneRows(app)).toHaveCount(1);
  await app.press("Start the lesson");
  await expect(app.text).toHaveValue(lines("5/2/1 3/1 4/0"));
});

test("a puzzle in homework is as the student left it, until it is cleared for the next", async ({ app }) => {
  await app.load("4/1/2 1/0");
  await write(app, "L");
  await app.page.getByLabel("Homework").check();
  await app.press("Add a puzzle…");
  await app.page.getByLabel("Goal").selectOption("eat-in-seconds");
  await app.press("Check the puzzle", "Add to “L”", "Start the lesson", "Next");
  for (const key of ["ArrowRight", "ArrowDown"]) await app.id("board").press(key);
  const attempt = await app.text.inputValue();
  expect(attempt).toContain(" D");
  await app.press("Previous", "Next");
  await expect(app.text).toHaveValue(attempt);
  await expect(app.id("noted")).toContainText("Noted");
  await app.press("Hand in");
  await field(app, "Your name").fill("A");
  await app.press("Clear for the next student", "Next");
  await expect(app.text).toHaveValue(lines("4/1/2 1/0"));
  await expect(app.id("noted")).not.toContainText("Noted");
});

test("homework goes from a teacher to three students and back into the table", async ({ app, drivers }) => {
  test.slow();
  await app.load("9/0/0");
  await app.press("Lessons", "Write a lesson");
  await addScene(app, "End", { asks: "answer" });
  await addScene(app, "Move", { asks: "next-cell" });
  await field(app, "Lesson title").fill("Week one");
  await app.press("Add a puzzle…");
  await app.page.getByLabel("Goal").selectOption("when-it-ends");
  await app.id("setter").getByLabel("Title").fill("Guess");
  await app.press("Check the puzzle", "Add to “Week one”");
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
    for (const leak of ["What if…", "Edit"]) await expect(student.button(leak)).toBeHidden();
    for (const key of ["p", "ArrowRight", "ArrowLeft", "p"]) await student.page.keyboard.press(key);
    await student.press("Lessons", "Go on with it");
    if (end) await field(student, "Your prediction").fill(end);
    await student.press(end ? "Check" : "Just show me");
    // A second try, now that the answer has been seen, does not count.
    await student.press("Ask again");
    await field(student, "Your prediction").fill("9");
    await student.press("Check", "What if…");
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
    await expect(student.id("strays")).toContainText("your own hand-in");
    return link;
  };
  const first = await doHomework("김 학생", ["9", "2", ["3", "9", "4"], "벽에 부딪혀서"]);
  const second = await doHomework("=1+1", ["8", "2", ["7"], '<b>a</b>, "b"']);
  const third = await doHomework("B", ["", "3", [], ""]);

  await app.press("Lessons", "Mark homework");
  await expect(app.page.locator("main")).toContainText("not tamper-proof");
  const chat = `[오후 3:10] 숙제요 ${first} 감사합니다\n#1 is hard\n${second} and again ${second}\n${third.slice(0, -9)}`;
  await app.page.getByLabel("Paste the hand-in links").fill(chat);
  await expect(app.id("strays")).toHaveText("Line 4: this hand-in link is cut or damaged. Ask for it again.");
  // A link that is clicked in the chat joins the others.
  await drivers.of(await app.page.context().newPage()).go(third);
  await expect(app.id("results")).toContainText("3 hand-ins");
  await app.page.reload();
  await expect(app.id("results")).toContainText("3 hand-ins");
  const table = await app
    .id("results")
    .getByRole("row")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.cells].map((cell) => cell.textContent.replace(/\s/g, " ")).join("|")),
    );
  expect(table).toEqual([
    "Name|Right|1. End|2. Move|3. Guess|4. Why",
    '=1+1|1 / 3|✗ 8|✓ (1, 2)|✗ not solved|<b>a</b>, "b"',
    "B|0 / 3|✗ looked at the answer|✗ (1, 3)|no answer|no answer",
    "김 학생|3 / 3|✓ 9|✓ (1, 2)|✓ solved|벽에 부딪혀서",
    "Right answer||9|(1, 2)||The wall.",
    "Got it right||1 / 3|2 / 3|1 / 3|",
  ]);
  const csv = (await app.download(app.button("Download CSV"))).toString().replaceAll("\u00a0", " ").split("\r\n");
  expect(csv.slice(0, 2)).toEqual([
    '\ufeff"Name","Right","Out of","1. End","2. Move","3. Guess","4. Why"',
    '"\'=1+1","1","3","✗ 8","✓ (1, 2)","✗ not solved","<b>a</b>, ""b"""',
  ]);
  await app.go(await app.page.getByRole("link", { name: "✓ solved" }).getAttribute("href"));
  await expect(app.id("verdict")).toContainText("✓ Solved");

  const elsewhere = await (await drivers.profile()).go(first);
  await expect(elsewhere.id("strays")).toContainText("김 학생 answered “Week one”, which is not among your lessons");
  await elsewhere.page
    .locator("main [type=file]")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(homework) });
  await expect(elsewhere.id("results")).toContainText("3 / 3");
});
