// Grading a class's programs in the page.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { downloadHelper, expectHelper, test } from "./helper.js";
import { expect } from "./page.js";
import { expectResult, openBytes, sourceOf } from "./programs.js";

const UNMARKED = sourceOf("snake/listings/solution.py", ["board[1][1] = BODY\n", ""]);

test.beforeEach(async ({ app }) => {
  test.setTimeout(400_000);
  await app.go("#check/class");
});

const give = (app, files) =>
  app
    .id("class-files")
    .setInputFiles(Object.entries(files).map(([name, text]) => ({ name, mimeType: "", buffer: Buffer.from(text) })));
const verdicts = (app) => app.id("class-row").evaluateAll((rows) => rows.map((row) => row.dataset.verdict));
const expectVerdicts = (app, wanted) => expect.poll(() => verdicts(app), { timeout: 300_000 }).toEqual(wanted);
const rowOf = (app, student) => app.id("class-row").filter({ hasText: student });

function writeFolder(files, folder) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(join(folder, dirname(path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

/** The JDK's `jar` packs and unpacks zip files. */
function zipped(files, cwd) {
  writeFolder(files, join(cwd, "class"));
  execFileSync("jar", ["cfM", "class.zip", "-C", "class", "."], { cwd });
  return readFileSync(join(cwd, "class.zip"));
}

test("a zip in three languages becomes a table, with replays, a CSV and feedback", async ({
  app,
  startHelper,
}, testInfo) => {
  const folder = testInfo.outputPath("files");
  const files = {
    "Ann_1_assignsubmission_file_/main.py": "import game",
    "Ann_1_assignsubmission_file_/game.py": UNMARKED,
    "Bo_2_assignsubmission_file_/Main.java": sourceOf("snake/Habits.java", ["map[0][0] = 1;", ""]),
    "Cho_3_assignsubmission_file_/a.cpp": sourceOf("snake/habits.cpp", ["second++", "secnd++"]),
    "Dan_4_assignsubmission_file_/a.kt": "fun main() {}",
    "Eun_5_assignsubmission_file_/a.txt": sourceOf("maze/listings/solution.py"),
  };
  await give(app, { "week 3.zip": zipped(files, folder) });
  await expect(app.id("java-consent")).toContainText("runs with your rights");
  await app.id("check-start").click();
  await expectVerdicts(app, ["wrong", "skipped", "compile-error", "skipped", "pass"]);
  await expect(rowOf(app, "Bo")).toContainText("needs the Java helper");
  await expect(rowOf(app, "Dan")).toContainText("Kotlin");
  await expect(rowOf(app, "Eun")).toContainText("Maze");

  await startHelper(await downloadHelper(app));
  await expectHelper(app, "connected");
  await app.press("Check the other 1");
  await expectVerdicts(app, ["wrong", "wrong", "compile-error", "skipped", "pass"]);
  await app.page.reload();
  await expect(app.id("common-causes").getByRole("listitem").first()).toContainText("2×Never marks the starting cell");

  await rowOf(app, "Ann").click();
  await expectResult(app, "wrong", "Never marks the starting cell");
  await expect(app.id("failing-input")).toBeVisible();
  await expect(app.page.locator(".cm-line.blamed")).toContainText("if board[r][c] in");
  await expect(app.page.getByRole("img", { name: "The path of your program" })).toBeVisible();
  await app.page.goBack();
  await rowOf(app, "Cho").click();
  await expectResult(app, "compile-error", "secnd");
  await app.press("Back to the class");

  const csv = String(await app.download(app.button("Download CSV"))).split("\r\n");
  expect(csv[0]).toContain('"student","problem","verdict","cause","link"');
  expect(csv[2]).toMatch(/^"Bo","Snake \(3190\)","wrong","Never marks the starting cell","http:.*#snake\/1\//);
  writeFileSync(join(folder, "sheets.zip"), await app.download(app.button("Download feedback sheets")));
  execFileSync("jar", ["xf", "sheets.zip"], { cwd: folder });
  expect(readFileSync(join(folder, "Bo feedback.html"), "utf8")).toContain("prints 5, but the answer is 4");

  await app.press("Present: Never marks the starting cell");
  await expect(app.page.locator("html")).toHaveClass(/presenting/);
  await expect(app.id("sentence")).toContainText("first differs");
});

test("a folder is chosen or dropped, with names as macOS writes them", async ({ app }, testInfo) => {
  const [folder, students] = [testInfo.outputPath("week 3"), app.page.locator("tbody th")];
  // A browser lists a dropped folder 100 entries at a time.
  const numbered = Array.from({ length: 120 }, (_, index) => [`s${100 + index}.py`, UNMARKED]);
  writeFolder({ [`${"김철수".normalize("NFD")}/src/a.py`]: UNMARKED, ...Object.fromEntries(numbered) }, folder);
  mkdirSync(join(folder, "late"));
  await app.page.locator("[webkitdirectory]").setInputFiles(folder);
  await expect(students).toHaveCount(121);
  await expect(students.filter({ hasText: "김철수" })).toHaveCount(1);

  const browser = await app.page.context().newCDPSession(app.page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await browser.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  await expect(students).toHaveCount(122);
  await expect(rowOf(app, "late")).toContainText("The folder is empty");
});

test("stopping, reloading and a change of mind keep the finished rows", async ({ app }) => {
  await app.press("My program");
  await openBytes(app, "mine.py", Buffer.from("print(42)"));
  await app.go("#check/class");
  await give(app, { "<b>a 3190.py": UNMARKED, "b 3190.py": "while True: pass" });
  await app.id("check-start").click();
  await expectVerdicts(app, ["wrong"]);
  await app.press("Stop");
  await app.page.reload();
  await expect(app.button("Check the other 1")).toBeVisible();
  await expect(rowOf(app, "<b>a")).toBeVisible();
  expect(String(await app.download(app.button("Download CSV")))).toContain(
    '"b","","skipped","It has not been checked yet."',
  );

  await give(app, { "broken.zip": "PK\x03\x04" });
  await expect(app.page.getByText("broken.zip cannot be read")).toBeVisible();
  await app.press("Clear");
  await expect(app.id("class-row")).toHaveCount(0);
  await app.press("Undo");
  await rowOf(app, "<b>a").click();
  await expectResult(app, "wrong", "Never marks the starting cell");

  // The student's program has not replaced the teacher's own.
  await app.page.reload();
  await app.press("Back to the class");
  await expect(rowOf(app, "<b>a")).toBeVisible();
  await app.page.reload();
  await app.press("My program");
  await expect(app.page.locator(".file-name")).toHaveText("mine.py");
  await expect(app.page.locator(".cm-content")).toHaveText("print(42)");
});

test("a Python program reaches neither the page's storage nor the next student", async ({ app }) => {
  const prying = `import js, math
math.gridstep_mark = 1
raise OSError([name for name in ("indexedDB", "caches", "navigator", "fetch", "Worker", "console") if hasattr(js, name)])`;
  const next = 'import math\nraise OSError(hasattr(math, "gridstep_mark"))';
  await give(app, { "ann 3190.py": prying, "bo 3190.py": next });
  await app.id("check-start").click();
  await expectVerdicts(app, ["crash", "crash"]);
  await rowOf(app, "ann").click();
  await expectResult(app, "crash", "OSError: ['console']");
  await app.page.goBack();
  await rowOf(app, "bo").click();
  await expectResult(app, "crash", "OSError: False");
});
