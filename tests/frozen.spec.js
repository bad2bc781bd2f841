// What releases wrote, and what they made of it. Add to tests/frozen, but never change a file in it.
import { readFileSync } from "node:fs";
import { solve, start, step } from "../package/node.js";
import { expect, lines, test } from "./page.js";

const frozen = (name) => JSON.parse(readFileSync(`tests/frozen/${name}.json`, "utf8"));

/** The page's words for these things have changed. A link must still show the same thing, in exactly the new words. */
const REWORDED = {
  "Reads X as a wait": "Counts turn times from the previous turn",
  "Wraps wrongly turning left": "Gets the direction index wrong on a left turn",
  "Wraps wrongly turning right": "Gets the direction index wrong on a right turn",
  "Never tests the body": "Does not check for hitting its own body",
  "Takes a turn for a crash": "Treats a turn as a crash",
  "Leaves an eaten apple": "Does not remove an eaten apple",
  "Loses the last row and column": "Treats the last row and column as the wall",
  "Tries one launch per empty run": "Launches from only one cell in a line of empty cells",
  "Waits for the launch direction": "Ends only if the ball returns in its starting direction",
  "Misses a return with no score": "Does not end when the ball returns with 0 points",
  "Scores for wormholes": "Gives points for wormholes",
  "Scores nothing for walls": "Gives no points for hitting the wall",
  "Build a board on which a program with this mistake goes wrong":
    "Draw a board on which a program with this mistake fails",
  "Find a launch with the best score: drag from an empty cell.":
    "Find the launch with the best score. Drag from an empty cell to aim.",
  "Place at most ◣ ◥ on empty, unlocked cells, so that the best launch scores 9 or more.":
    "Make the best launch score 9 or more. You may add these blocks to empty cells: ◣ ◥",
  Mistaken: "With the mistake",
  "Home is a cell, not a direction": "When does the game end?",
  "Trap: the wall is a block": "Trap: the ball hits the wall",
  "Trap: the launch that faces the wall": "Trap: only one empty cell",
  "The last second counts": "Does the second of the crash count?",
  "Trap: the turn comes after the move": "Trap: which comes first, the move or the turn?",
  "Trap: times count from the start": "Trap: what do the turn times mean?",
};
const reworded = (text) => Object.entries(REWORDED).reduce((now, [old, words]) => now.replace(old, words), text);

test("every link and lesson route of format 1 shows what it did", async ({ app }) => {
  test.setTimeout(300_000);
  for (const { what, link, input, answer, step, shows } of frozen("links-1")) {
    await app.page.goto("about:blank");
    await app.go(`./${link}`);
    for (const [id, texts] of Object.entries(shows))
      for (const text of texts) await expect(app.id(id), what).toContainText(reworded(text));
    await expect(app.text, what).toHaveValue(input);
    await expect(app.answer, what).toHaveText(answer);
    if (step !== undefined) await expect(app.id("timeline"), what).toHaveValue(step);
  }
});

test.describe("browser storage of format 1", () => {
  const { local, session } = frozen("storage-1");
  const openWith = async (page, drivers, records) => {
    await page.goto("../blank");
    await page.evaluate((records) => Object.assign(localStorage, records), records);
    return drivers.of(page).go();
  };

  test("saved boards open, the latest at once", async ({ page, drivers }) => {
    const app = await openWith(page, drivers, local);
    await expect(app.answer).toHaveText("9");
    await app.press("Code");
    await expect(app.button("Java")).toHaveAttribute("aria-pressed", "true");
    const BOARDS = {
      "Pinball 3×3": "1/3/0 3 0/6 -1 6/1 0 0",
      "Snake 2×2": "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
      "Snake 9×9": "9/0/0",
    };
    for (const [name, text] of Object.entries(BOARDS)) {
      await app.press("Board");
      await expect(await app.boards()).toHaveCount(3);
      await app.press(`Open ${name}`);
      await expect(app.text).toHaveValue(lines(text));
      await expect(app.id("scene")).toHaveCount(name === "Snake 9×9" ? 1 : 0);
      await expect(app.id("comparison")).toHaveCount(name === "Snake 2×2" ? 1 : 0);
    }
  });

  test("a tab's edited scene outlasts the reload of an update", async ({ app }) => {
    await app.page.addInitScript((records) => {
      Object.assign(sessionStorage, records);
      history.replaceState({ link: "#lesson/snake/10" }, "", "#lesson/snake/10");
    }, session);
    await app.page.reload();
    await expect(app.id("scene")).toContainText("The program and its cost");
    await expect(app.text).toHaveValue(lines("9/0/0"));
  });

  test("a teacher's own lesson is whole", async ({ page, drivers }) => {
    const app = await openWith(page, drivers, local);
    await app.press("Lessons", "Edit the lesson");
    await expect(page.getByLabel("Lesson title")).toHaveValue("3반 수업");
    await app.button("Start the lesson").click();
    await expect(app.id("scene")).toContainText("BouncesWatch the wormholes.");
    await expect(app.text).toHaveValue(lines("1/3/0 3 0/6 -1 6/1 0 0"));
    await app.button("Next").click();
    await expect(app.id("scene")).toContainText("The tailWhen does it end?");
    await app.button("Show the answer").click();
    await expect(app.id("scene")).toContainText("The tail is still there.");
    await expect(app.id("comparison")).toContainText("Frees the tail too early");
  });

  test("solved starters keep their ticks", async ({ page, drivers }) => {
    const app = await openWith(page, drivers, local);
    await app.button("Puzzles").click();
    for (const game of ["Pinball", "Snake"]) {
      await app.press(game);
      await expect(app.id("starters").getByRole("button", { name: "✓" })).toHaveCount(10);
    }
  });

  test("unread text and a saved file open", async ({ page, drivers }) => {
    const app = await openWith(page, drivers, { "gridstep.work.frozen": JSON.stringify(frozen("saved-work-1")) });
    await expect(app.answer).toHaveText("7");
    await expect(app.text).toHaveValue("3\n1\n1 2\n2\n2 D\n4 X");
    await app.openFile(readFileSync("tests/frozen/saved-file-1.gridstep.txt"));
    await expect(app.text).toHaveValue(lines("1/3/0 3 0/6 -1 6/1 0 0"));
  });
});

test.describe("the database of version 1", () => {
  const { lesson, teacher, student } = frozen("database-1");
  const openWith = async (page, drivers, stored, address) => {
    await page.goto("../blank");
    await page.evaluate(async ({ local, database }) => {
      Object.assign(localStorage, local);
      const opening = indexedDB.open("gridstep", 1);
      opening.onupgradeneeded = () => {
        const boards = opening.result.createObjectStore("boards", { keyPath: "id" });
        boards.createIndex("print", "print");
        for (const board of Object.values(database.boards)) boards.put(board);
        for (const name of ["links", "texts"]) {
          const store = opening.result.createObjectStore(name);
          for (const [id, value] of Object.entries(database[name])) store.put(value, id);
        }
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
      opening.result.close();
    }, stored);
    return drivers.of(page).go(address);
  };

  test("boards open with their names and their texts as typed", async ({ page, drivers }) => {
    const app = await openWith(page, drivers, teacher);
    for (const [name, text] of Object.entries({
      "A bit of everything": /\n5 0 0 0 0 0 0\n/,
      "3반 row 3": lines("예제/6/1/2 4/0/-> 6"),
      "Input with an error": lines("1/3/0 0 0/0 x 0/0 0 0"),
      "Snake 4×4": lines("4/1/2 1/0"),
    })) {
      await expect(await app.boards()).toHaveCount(4);
      await app.press(`Open ${name}`);
      await expect(app.text).toHaveValue(text);
      await app.saved();
    }
  });

  const expectMarks = async (app) => {
    const cells = ["1 / 3", "✓ 4", "벽에 부딪혀서", "벽에 부딪혀서", "✗ 7", "✗ not solved", ""];
    await expect(app.page.getByRole("row", { name: /김 학생/ }).getByRole("cell")).toHaveText(cells);
  };

  test("a teacher's lesson and hand-ins are whole, and are marked", async ({ page, drivers }) => {
    const app = await openWith(page, drivers, teacher);
    await app.press("Lessons", "Edit the lesson");
    await expect(page.getByLabel("Lesson title")).toHaveValue("Week one");
    await app.press("Lessons", "Mark homework");
    await expectMarks(app);
  });

  test("homework under way goes on, and can be marked by the teacher's stored lesson", async ({ page, drivers }) => {
    const app = await openWith(page, drivers, student, `./${lesson}`);
    await expect(app.id("noted")).toContainText("Saved to hand in: 4");
    for (const _ of ["Why", "How"]) {
      await app.press("Next");
      await expect(page.getByLabel("Your answer")).toHaveValue("벽에 부딪혀서");
    }
    await app.press("Next");
    await expect(page.getByLabel("Your answer")).toHaveValue("7");
    await app.press("Next");
    await expect(app.text).toHaveValue(lines("4/1/2 1/1/1 D"));
    await app.press("Hand in");
    await expect(page.getByLabel("Your name")).toHaveValue("김 학생");
    const link = await page.getByLabel("Hand-in link").inputValue();
    const { local, database } = teacher;
    const { "gridstep.hand-ins": _, ...withoutHandIns } = local;
    await expectMarks(
      await openWith((await drivers.profile()).page, drivers, { local: withoutHandIns, database }, link),
    );
  });
});

test("the library returns and throws what it did", () => {
  const use = (input) => {
    try {
      const [report, run, steps] = [solve(input), start(input), []];
      for (let made = step(run); made; made = step(run)) steps.push(made);
      // A case's `output` is newer than the recording.
      for (const each of report.cases) delete each.output;
      return { input, report, steps };
    } catch (error) {
      return { input, error: { ...error, message: error.message } };
    }
  };
  for (const recorded of frozen("library-1")) expect(use(recorded.input)).toEqual(recorded);
});
