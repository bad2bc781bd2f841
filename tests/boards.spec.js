// Each board is a thing of its own: with its id, its undo and its name, in "My boards" and in a backup.

import { emptyBoard, expect, lines, test } from "./page.js";

const SNAKE = lines("6/2/2 4/3 3/1/2 D");

/** A board without a name gets its title only once its card has read it. */
async function expectNames(app, expected, arrange = (names) => names) {
  const fields = (await app.boards()).getByLabel("Name of the board");
  const names = () => fields.evaluateAll((all) => all.map((field) => field.value));
  await expect.poll(async () => arrange(await names())).toEqual(expected);
  await app.page.keyboard.press("Escape");
}

async function expectBoard(app, name, text) {
  await app.press("Boards", `Open ${name}`);
  await expect(app.text).toHaveValue(text);
}

for (const [way, leave] of Object.entries({
  "New board": (app) => app.newBoard(5),
  "the other game": (app) => app.press("Snake"),
})) {
  test(`undoing too often after ${way} leaves the board before whole`, async ({ app }) => {
    await app.newBoard(7);
    await app.press("Block 1");
    for (const column of [1, 2, 3]) await app.click(2, column);
    await app.rename("Three blocks");
    const drawing = await app.text.inputValue();
    await leave(app);
    await expect(app.text).not.toHaveValue(drawing);
    const fresh = await app.text.inputValue();
    await app.press(way === "New board" ? "Block 1" : "Apple");
    await app.click(4, 5);
    await expect(app.text).not.toHaveValue(fresh);
    for (const _ of [1, 2, 3, 4]) await app.page.keyboard.press("Control+z");
    await expect(app.text).toHaveValue(fresh);
    await expect(app.page.getByText("There is nothing to undo on this board.")).toBeVisible();
    await app.page.reload();
    await expectBoard(app, "Three blocks", drawing);
  });
}

test("Back leads to the board before, which has its own undo", async ({ app }) => {
  await app.newBoard(3);
  await app.press("Block 1");
  await app.click(2, 2);
  await app.newBoard(4);
  await expect(app.button("Undo")).toBeHidden();
  await app.page.goBack();
  await expect(app.text).toHaveValue(lines("1/3/0 0 0/0 1 0/0 0 0"));
  await app.press("Undo");
  await expect(app.text).toHaveValue(emptyBoard(3));
});

test("equal boards are two boards", async ({ app }) => {
  for (const name of ["Week 1", "Week 2"]) {
    await app.newBoard(7);
    await app.rename(name);
  }
  await app.page.reload();
  await expectNames(app, ["Week 2", "Week 1"]);
});

test("a sample that is pasted again is a new board", async ({ app }) => {
  await app.text.fill(SNAKE);
  await app.rename("Sample");
  await app.load("9/0/0");
  await app.text.fill(SNAKE);
  await expect(app.name).toHaveValue("Snake 6×6");
  await app.click(5, 5);
  await app.saved();
  await expectBoard(app, "Sample", SNAKE);
});

test("a paste over the remains of a named board's text leaves that board whole", async ({ app }) => {
  await app.newBoard(3);
  await app.press("Block 1");
  await app.click(2, 2);
  await app.rename("Drawing");
  const drawing = await app.text.inputValue();
  for (const key of ["Control+Home", "ArrowDown", "Control+Shift+End", "Delete"]) await app.text.press(key);
  await expect(app.text).toHaveValue("1\n");
  await app.paste(lines("4/0 0 0 0/0 5 0 0/0 0 0 0/0 0 0 0"));
  await expect(app.name).toHaveValue("Pinball 4×4");
  await app.page.reload();
  await expectBoard(app, "Drawing", drawing);
});

test("a tab says that its board was changed or deleted in another", async ({ app, drivers, context }) => {
  await app.load("9/0/0");
  await app.rename("Shared");
  const other = await drivers.of(await context.newPage()).go();
  await other.click(2, 2);
  await expect(app.id("saving")).toHaveText("changed in another tab");
  await app.press("Open the latest");
  await expect(app.text).toHaveValue(lines("9/1/2 2/0"));
  await other.press("Boards", "Delete Shared");
  await expect(app.id("saving")).toHaveText("deleted");
  await app.press("Restore");
  await app.saved();
  await expect(other.button("Open Shared")).toBeVisible();
});

test("a duplicate is edited apart from its original, and the search finds both", async ({ app }) => {
  await app.load("7/0/0");
  await app.saved();
  await app.load("9/0/0");
  await app.rename("3반 과제");
  await app.press("Boards", "Duplicate 3반 과제", "Open 3반 과제 (copy)");
  await app.click(2, 2);
  await app.saved();
  await expectBoard(app, "3반 과제", lines("9/0/0"));
  const entries = await app.boards();
  for (const [query, count] of Object.entries({ ["과제".normalize("NFD")]: 2, "COPY 3반": 1, "7x7": 1, none: 0 })) {
    await app.page.getByLabel("Search my boards").fill(query);
    await expect(entries, query).toHaveCount(count);
  }
  await expect(app.page.getByRole("dialog")).toContainText("No board has these words");
});

test("a deleted board can be restored for 30 days, or be deleted for good", async ({ app }) => {
  for (const [size, name] of ["Back again", "For good", "Too late"].entries()) {
    await app.load(`${size + 5}/0/0`);
    await app.rename(name);
  }
  await app.load("9/0/0");
  await app.press("Boards", "Delete Back again", "Delete For good", "Delete Too late");
  await expect(app.page.getByText("Recently deleted (3)")).toBeVisible();
  const later = async (days) => {
    await app.page.clock.setSystemTime(Date.now() + days * 24 * 60 * 60 * 1000);
    await app.page.reload();
    await app.press("Boards");
  };
  await later(29);
  await app.page.getByText("Recently deleted (3)").click();
  await app.press("Restore Back again", "Delete For good for good");
  await expect(app.id("deleted-boards").getByRole("listitem")).toHaveText([/Too late/]);
  await later(31);
  await expect(app.page.getByText("Recently deleted")).toBeHidden();
  await app.press("Open Back again");
  await expect(app.text).toHaveValue(lines("5/0/0"));
});

test("the browser is asked to keep its storage once there is work in it", async ({ app, drivers }) => {
  const visitor = await drivers.profile();
  await visitor.page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked;
  });
  await visitor.go(await app.link());
  await visitor.saved();
  expect(await visitor.page.evaluate(() => window.asked)).toBe(0);
  await visitor.press("Block 1");
  for (const column of [2, 3]) {
    await visitor.click(6, column);
    await visitor.saved();
  }
  expect(await visitor.page.evaluate(() => window.asked)).toBe(1);
});

test("one file saves and restores all boards and lessons, and replaces nothing", async ({ app, drivers }) => {
  await app.load("예제/6/0/0/-> 6");
  await app.rename("3반");
  await app.load("1/3/0 x");
  await app.saved();
  await app.load("9/0/0");
  await app.press("Lessons", "Write a lesson", "Add this board as a scene");
  await app.page.getByLabel("Lesson title").fill("Week one");
  await app.press("Board", "Boards");
  const backup = await app.download(app.button("Save a backup"));

  const other = await (await drivers.profile()).go();
  await other.press("Boards");
  const file = { name: "backup.json", mimeType: "application/json", buffer: backup };
  await other.page.locator(".backup [type=file]").setInputFiles(file);
  await expect(other.page.getByText("Restored 3 boards and 1 lesson.")).toBeVisible();
  await expectNames(other, ["Snake 9×9", "Input with an error", "3반"]);
  await expectBoard(other, "3반", lines("예제/6/0/0/-> 6"));
  await other.click(2, 2);
  await other.saved();

  // A board that has changed since stays, beside its older self.
  await other.openFile(backup);
  await expect(other.page.getByText("Restored 3 boards and 1 lesson.")).toBeVisible();
  await expectNames(other, ["3반", "3반 (copy)", "Input with an error", "Snake 9×9"], (names) => names.sort());
  await other.openFile(backup.subarray(0, -20));
  await expect(other.id("error")).toContainText("cut off or damaged. Nothing was changed.");
  await other.press("Lessons");
  await expect(other.id("own-lesson")).toHaveText([/Week one/]);
});

test("a board's name goes with its link, file, embed and downloads", async ({ app, drivers }) => {
  const name = "3반 <b>과제";
  await app.load("4/0/0");
  await app.rename(name);
  const fileName = async (button) => (await app.startDownload(button)).suggestedFilename();
  await app.press("More");
  expect(await fileName(app.button("Download the input"))).toBe("3반 _b_과제.txt");
  await app.id("share").click();
  for (const [button, ending] of Object.entries({
    "Save as a file": "gridstep.txt",
    "Picture (PNG)": "png",
    "Animation (GIF)": "gif",
  }))
    expect(await fileName(app.button(button))).toBe(`3반 _b_과제.${ending}`);
  const link = await app.id("share-link").inputValue();

  const byLink = await (await drivers.profile()).go(link);
  await expect(byLink.name).toHaveValue(name);
  const byFile = await (await drivers.profile()).go();
  await byFile.openFile(await app.download(app.button("Save as a file")));
  await expect(byFile.name).toHaveValue(name);
  await byFile.go(link.replace("#", "?embed#"));
  await expect(byFile.page.locator("main")).toContainText(name);
});

test("counting from 0 renames no board", async ({ app }) => {
  await app.rename("row 3, cell (2, 2)");
  await app.press("Help and settings", "0", "Close");
  await expect(app.name).toHaveValue("row 3, cell (2, 2)");
  await expectNames(app, ["row 3, cell (2, 2)"]);
});
