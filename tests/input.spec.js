import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, lines, test } from "./page.js";

const SNAKE = "3/1/1 2/2/2 D/4 D";

test("every conformance case gives its answers or a refusal", async ({ app }) => {
  const folders = ["crate/cli/tests/cases", process.env.GRIDSTEP_CASES].filter(Boolean);
  for (const folder of folders.flatMap((root) => [join(root, "pinball"), join(root, "snake")])) {
    for (const name of readdirSync(folder).filter((name) => name.endsWith(".in"))) {
      await app.load("77/0/0");
      await app.text.fill(readFileSync(join(folder, name), "utf8"));
      const out = join(folder, name.replace(/in$/, "out"));
      const answers = existsSync(out) ? readFileSync(out, "utf8").match(/\d+$/gm) : undefined;
      await expect(app.answer, name).toHaveText(answers?.[0] ?? "77");
      if (!answers) await expect(app.id("error"), name).toContainText("Line ");
      if (answers?.length > 1) await expect(app.id("cases").locator("b"), name).toHaveText(answers);
    }
  }
});

test("a text too long to show whole can still be put into the text area", async ({ app }) => {
  await app.text.fill(["1", "1", "0"].map((line) => line.padEnd(50_000)).join("\n"));
  await expect(app.answer).toHaveText("1");
  await expect(app.text).toHaveValue(/^1 +$/);
  await expect(app.id("error")).toBeHidden();
});

test("an error marks its place in both languages and keeps the board and the text", async ({ app }) => {
  await app.load("1/3/0 0 3/0 0 0/0 0 4");
  await app.load("1/3/0 0 3/0 <b>x 0/0 0 4");
  await expect(app.id("error")).toContainText("Line 4, column 3 Expected a cell value, but found “<b>x”");
  await expect(app.answer).toHaveText("5");
  await app.button("한국어").click();
  await expect(app.id("error")).toContainText("4번째 줄 3번째 글자");
  await app.page.reload();
  await expect(app.text).toHaveValue(/<b>x/);
  await app.press("이 보드로 돌아가기");
  await expect(app.id("error")).toBeHidden();
  await expect(app.text).toHaveValue(lines("1/3/0 0 3/0 0 0/0 0 4"));
  await app.page.goBack();
  await expect(app.text).toHaveValue(/<b>x/);
});

test("notes, expected answers and questions", async ({ app }) => {
  await app.load(`예제 입력 1/${SNAKE}/ans: 4/${SNAKE}/-> 7`);
  await expect(app.id("notes")).toContainText("Line 1: Skipped a line of text.");
  await expect(app.id("expected")).toContainText("input gives the answer as 4");
  await app.id("cases").getByRole("button").last().click();
  await expect(app.id("expected")).toContainText("This matches the answer given in the input");

  await app.load("0 3/0 0");
  await app.id("error").getByRole("button", { name: "Pinball" }).click();
  await expect(app.answer).toHaveText("3");
});

test("files are read in Windows encodings, opened or dropped", async ({ app }) => {
  await app.openFile(Buffer.from(`\ufeff${lines(SNAKE).replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(app.answer).toHaveText("7");
  await app.openFile(Buffer.concat([Buffer.from([0xc0, 0xd4, 0xb7, 0xc2]), Buffer.from(lines("/9/0/0"))]));
  await expect(app.text).toHaveValue(/^입력/);
  const dataTransfer = await app.page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["12\n0\n0"], "in.txt"));
    return data;
  });
  await app.id("board").dispatchEvent("drop", { dataTransfer });
  await expect(app.answer).toHaveText("12");
});
