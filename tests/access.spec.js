import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./page.js";

/** Each goes on from the one before, and returns something to wait for. */
const SCREENS = {
  "first screen": (app) => app.id("code-line"),
  steps: async (app) => {
    await app.page.getByLabel("Score map").check();
    await app.press("Blocks and holes", "Steps", "More");
    return app.id("steps");
  },
  data: async (app) => {
    await app.id("timeline").fill("4");
    await app.press("Data");
    return app.id("direction-table");
  },
  search: (app) => app.press("Watch the search for the best launch").then(() => app.id("search-plain")),
  code: (app) => app.press("Code").then(() => app.id("variables")),
  problem: (app) => app.press("Full rules").then(() => app.id("worked-output")),
  help: (app) => app.press("Close", "Help and settings").then(() => app.page.getByText("Play or pause")),
  "cases and notes": async (app) => {
    await app.press("Close", "Input");
    await app.load("title/3/1/1 2/1/2 D/4/0/0/ans: 3");
    return app.id("cases");
  },
  turns: (app) => app.press("Turns").then(() => app.id("turns")),
  "snake with an error": async (app) => {
    await app.press("Input");
    await app.load("3/1/1 4/1/2 D");
    return app.id("error");
  },
  gallery: (app) =>
    app
      .button("Boards")
      .click()
      .then(() => app.id("examples")),
  sharing: async (app) => {
    await app.button("Close").click();
    await app.id("share").click();
    return app.id("share-link");
  },
  lessons: (app) => app.press("Lessons").then(() => app.button("Write a lesson")),
  author: async (app) => {
    await app.press("Write a lesson", "Add this board as a scene");
    return app.id("author");
  },
  homework: async (app) => {
    await app.page.getByLabel("Question").fill("Why?");
    await app.page.getByLabel("Homework").check();
    await app.press("Start the lesson", "Hand in");
    await app.page.getByLabel("Your name").fill("A");
    return app.page.getByLabel("Hand-in link");
  },
  marking: async (app) => {
    await app.go(await app.page.getByLabel("Hand-in link").inputValue());
    return app.id("results");
  },
  comparison: async (app) => {
    await app.press("My program", "Look through common mistakes", "Example: Swaps L and D");
    return app.id("mistaken-answer");
  },
  program: async (app) => {
    await app.press("Back to my program");
    await app.id("program").fill("class A { public static void main(String[] a) { char c = 'D'; } } // snake");
    return app.id("kit");
  },
  watching: (app) =>
    app
      .id("other-problem")
      .click()
      .then(() => app.id("watch-input")),
  recording: async (app) => {
    await app.id("printed-boards").fill("day 1\n0 1\n2 0\nday 2\n1 1\n2 0");
    await app.click(1, 1);
    return app.id("cell-history");
  },
  "by hand": (app) =>
    app.press("Check its answers", "Run it yourself, in any language").then(() => app.id("manual-input").first()),
  "class to grade": (app) => app.go("./#check/class").then(() => app.button("Choose files")),
  "class table": async (app) => {
    const files = { "ann.java": "class A { public static void main(String[] a) {} }", "bo.py": "" };
    await app
      .id("class-files")
      .setInputFiles(Object.entries(files).map(([name, text]) => ({ name, mimeType: "", buffer: Buffer.from(text) })));
    await app.download(app.id("java-helper"));
    return app.id("helper-status");
  },
  puzzles: (app) => app.press("Puzzles").then(() => app.id("starters")),
  setter: (app) => app.press("Make a puzzle").then(() => app.id("setter")),
  puzzle: (app) => app.press("Puzzles", "2. Three apples").then(() => app.id("puzzle")),
  scene: (app) => app.go("./#lesson/pinball/4").then(() => app.id("prediction")),
  verdict: (app) =>
    app
      .button("Show the answer")
      .click()
      .then(() => app.id("verdict")),
};

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds no violation in the ${colorScheme} theme`, async ({ drivers }) => {
    const app = await (await drivers.profile({ colorScheme, viewport: { width: 1280, height: 800 } })).go();
    for (const [name, reach] of Object.entries(SCREENS)) {
      await (await reach(app)).waitFor();
      const { violations } = await new AxeBuilder({ page: app.page }).analyze();
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html.slice(0, 100))}`),
          name,
        )
        .toEqual([]);
    }
  });
}
