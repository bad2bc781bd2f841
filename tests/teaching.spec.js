import { expect, lines, test } from "./page.js";
import { field, sceneRows, shared, write } from "./teacher.js";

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
  await student.press("Board");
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
  await expect(app.id("scene-link-status")).toContainText("not the board of scene 1");
  await app.press("Show its board");
  await app.click(1, 3);
  await app.page.reload();
  await expect(app.id("scene-link-status")).toContainText("go into scene 1");
  await app.click(1, 4);
  await app.press("Pinball");
  await expect(app.id("scene-link-status")).toContainText("not the board of scene 1");
  await expect(field(app, "Title")).toHaveValue("One");
  await app.press("Use the board shown");
  await app.id("author").getByRole("button", { name: "Undo" }).click();
  await expect(sceneRows(app)).toHaveCount(1);
  await app.press("Start the lesson");
  await expect(app.text).toHaveValue(lines("5/2/1 3/1 4/0"));
});

test("a text that replaces the open scene's whole input goes into the scene", async ({ app }) => {
  await app.load("5/0/0");
  await write(app, "L", ["A", "B"]);
  await sceneRows(app).first().click();
  await app.press("Input");
  await app.text.press("Control+a");
  await app.paste(lines("7/1/2 2/0"));
  await app.page.reload();
  await app.press("Lesson", "Start the lesson");
  await expect(app.text).toHaveValue(lines("7/1/2 2/0"));
  await app.press("Next");
  await expect(app.text).toHaveValue(lines("5/0/0"));
});

test("playing stops at the next scene", async ({ app }) => {
  await app.load("90/0/0");
  await write(app, "L", ["A", "B"]);
  await app.press("Start the lesson", "Play", "Next");
  await expect(app.id("scene")).toContainText("2 / 2");
  await expect(app.button("Play")).toBeVisible();
  await expect(app.id("timeline")).toHaveValue("0");
});

test("the next puzzle starts without the title and note of the last", async ({ app }) => {
  const words = ["Title", "Note"].map((label) => app.id("setter").getByLabel(label));
  const set = async () => {
    await app.page.getByLabel("What players must do").selectOption("when-it-ends");
    for (const field of words) {
      await expect(field).toHaveValue("");
      await field.fill("Mine");
    }
  };
  await app.load("5/0/0");
  await write(app, "L");
  await app.press("Add a puzzle…", "Make a puzzle");
  await set();
  await app.press("Add to “L”", "Add a puzzle…", "Make a puzzle");
  await set();
  await app.press("Share the puzzle");
  await app.page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  await expect(words[0]).toHaveValue("Mine");
  await app.newBoard(6);
  await set();
});
