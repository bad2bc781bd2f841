import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./page.js";

/** Each goes on from the one before, and returns something to wait for. */
const SCREENS = {
  "first screen": (app) => app.id("code-line"),
  "data and search": async (app) => {
    await app.id("timeline").fill("4");
    for (const name of ["Data", "Search"]) await app.button(name).click();
    return app.id("search-plain");
  },
  "snake with an error": async (app) => {
    await app.load("title/3/1/1 2/1/2 D/4/0/0/ans: 3");
    await app.load("3/1/1 4/1/2 D");
    return app.id("error");
  },
  gallery: (app) =>
    app
      .button("Examples")
      .click()
      .then(() => app.id("examples")),
  sharing: async (app) => {
    await app.button("Close").click();
    await app.id("share").click();
    return app.id("share-link");
  },
  author: async (app) => {
    for (const name of ["Lessons", "Add this board as a scene"]) await app.button(name).click();
    return app.id("author");
  },
  comparison: async (app) => {
    for (const name of ["Check my program", "Mistakes", "Example: Swaps L and D"]) await app.button(name).click();
    return app.id("mistaken-answer");
  },
  traps: (app) =>
    app
      .button("Any language")
      .click()
      .then(() => app.id("trap").first()),
  puzzles: (app) =>
    app
      .button("Puzzles")
      .click()
      .then(() => app.id("setter")),
  puzzle: (app) =>
    app
      .button("2. Three apples")
      .click()
      .then(() => app.id("puzzle")),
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
