import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./page.js";

/** Each goes on from the one before, and returns something to wait for. */
const SCREENS = {
  "first screen": (app) => app.id("code-line"),
  data: async (app) => {
    await app.id("timeline").fill("4");
    await app.press("Data");
    return app.id("direction-table");
  },
  search: (app) => app.press("Search").then(() => app.id("search-plain")),
  code: (app) => app.press("Code").then(() => app.id("variables")),
  problem: (app) => app.press("The problem").then(() => app.id("worked-output")),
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
    for (const name of ["Write a lesson", "Add this board as a scene"]) await app.button(name).click();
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
    for (const name of ["Check my program", "Mistakes", "Example: Swaps L and D"]) await app.button(name).click();
    return app.id("mistaken-answer");
  },
  program: async (app) => {
    await app.press("My program");
    await app.id("program").fill("class A { public static void main(String[] a) { char c = 'D'; } } // snake");
    return app.id("kit");
  },
  "by hand": (app) =>
    app
      .button("Any language")
      .click()
      .then(() => app.id("manual-input").first()),
  puzzles: (app) => app.press("Puzzles").then(() => app.id("starters")),
  setter: (app) => app.press("Set a puzzle").then(() => app.id("setter")),
  puzzle: (app) => app.press("Puzzles", "2. Three apples").then(() => app.id("puzzle")),
  scene: (app) => app.go("./#lesson/pinball/4").then(() => app.id("prediction")),
  verdict: (app) =>
    app
      .button("Just show me")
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
