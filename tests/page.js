// What the browser tests share: a page with its controls at hand, which fails on any uncaught error.
import { test as base, expect } from "@playwright/test";
import { cameraFor, centreX, centreY, FITTED } from "../www/parts/board/camera.ts";

export { expect };

/** In the tests' inputs a slash stands for a line break. */
export const lines = (text) => `${text.replaceAll("/", "\n")}\n`;
export const emptyBoard = (size) => `1\n${size}\n${`${"0 ".repeat(size).trim()}\n`.repeat(size)}`;
/** To be run in the page. */
export const nextFrameDrawn = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));

const GAME_TITLES = ["Pinball", "Snake", "Fine dust", "Break a wall", "Houses", "Population", "All problems"];

/** The button that has to be pressed first, for a button that is in a menu or a group. */
const BEHIND = {
  More: ["Predict the answer", "Present", "Watch the search for the best launch", "Clear the input"],
  "Other ways to check": [
    "Run it yourself, in any language",
    "Compare what it prints at each step",
    "Look through common mistakes",
    "Try an input of your own",
  ],
  "Blocks and holes": ["Block 1", "Block 2", "Block 3", "Block 4", "Block 5", "Wormhole", "Black hole"],
};
/** What the page's keys do to the replay. */
const KEYS = { "To the start": "Home", "To the end": "End", "Next event": "n" };

function drive(page, errors) {
  page.on("pageerror", (error) => errors.push(error.message));
  const id = (name) => page.getByTestId(name);
  const app = {
    page,
    id,
    text: id("input-text"),
    answer: id("answer"),
    sentence: id("sentence"),
    button: (name) => page.getByRole("button", { name, exact: true }),
    async go(address = "./") {
      await page.goto(address);
      await page.locator("main:not(.loading)").waitFor();
      return app;
    },
    load: (text) => app.text.fill(lines(text)),
    /** Ctrl+V, wherever the focus is. */
    async paste(text) {
      await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
      await page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await page.keyboard.press("Control+V");
    },
    /** Presses some buttons, one after another. The title of a game is chosen in the header's list. */
    async press(...names) {
      for (const name of names) {
        if (GAME_TITLES.includes(name)) await app.choose(name);
        else if (KEYS[name]) await app.jump(KEYS[name]);
        else await (await app.reach(name)).click();
      }
    },
    async choose(title) {
      await app.game.selectOption(await app.game.locator("option", { hasText: title }).getAttribute("value"));
    },
    async jump(key) {
      await expect(page.locator(".play")).toBeEnabled();
      await page.locator(".play").press(key);
    },
    /** Returns a button, after opening the menu or group that it is in. */
    async reach(name) {
      const opener = Object.keys(BEHIND).find((each) => BEHIND[each].includes(name));
      if (!opener) return app.button(name);
      await app.button(name).or(app.button(opener)).first().waitFor();
      if (!(await app.button(name).isVisible())) await app.button(opener).click();
      return app.button(name);
    },
    size: page.locator(".toolbar").getByLabel("Size", { exact: true }),
    async openSizeMenu() {
      const menu = page.getByRole("button", { name: "Size and zoom" });
      if ((await menu.getAttribute("aria-expanded")) === "false") await menu.click();
    },
    async downloadInput() {
      await app.press("More");
      return app.download(app.button("Download the input"));
    },
    game: page.locator("header").getByRole("combobox"),
    name: page.locator(".toolbar").getByLabel("Name of the board"),
    async rename(name) {
      await app.name.fill(name);
      await page.keyboard.press("Enter");
      await app.saved();
    },
    async newBoard(size) {
      await app.press("Boards");
      await page.getByRole("dialog").getByLabel("Size").fill(`${size}`);
      await app.press("New board");
      await expect(page.getByRole("dialog")).toBeHidden();
    },
    saved: () => expect(id("saving")).toHaveText("saved"),
    /** Opens "my boards" and returns its entries, the last used first. */
    async boards() {
      await app.press("Boards");
      await id("examples").waitFor();
      return id("my-boards").getByRole("listitem");
    },
    async spot(row, column) {
      const [rows, columns] = (await id("board").getAttribute("aria-label"))
        .match(/(\d+)(?: by |행 )(\d+)/)
        .slice(1)
        .map(Number);
      const size = { rows, columns };
      await id("board").scrollIntoViewIfNeeded();
      await page.evaluate(nextFrameDrawn);
      const box = await id("board").boundingBox();
      const camera = cameraFor({ ...box, ratio: await page.evaluate(() => devicePixelRatio) }, size, FITTED);
      return [box.x + centreX(camera, column), box.y + centreY(camera, row)];
    },
    click: async (row, column) => page.mouse.click(...(await app.spot(row, column))),
    /** One jump from cell to cell, as in a very fast drag. */
    async drag(from, to) {
      const [start, end] = [await app.spot(...from), await app.spot(...to)];
      await page.mouse.move(...start);
      await page.mouse.down();
      await page.mouse.move(...end);
      await page.mouse.up();
    },
    async link() {
      await id("share").click();
      const link = await id("share-link").inputValue();
      await page.keyboard.press("Escape");
      return link;
    },
    openFile: (buffer) => id("input-file").setInputFiles({ name: "in.txt", mimeType: "text/plain", buffer }),
    startDownload: async (button) => (await Promise.all([page.waitForEvent("download"), button.click()]))[0],
    async download(button) {
      const file = await app.startDownload(button);
      return Buffer.concat(await (await file.createReadStream()).toArray());
    },
  };
  return app;
}

export const test = base.extend({
  /** Drives any page; `profile` makes one in a new browser profile. */
  drivers: async ({ browser, baseURL }, use) => {
    const [errors, contexts] = [[], []];
    const profile = async (options = {}) => {
      contexts.push(await browser.newContext({ baseURL, ...options }));
      return drive(await contexts.at(-1).newPage(), errors);
    };
    await use({ of: (page) => drive(page, errors), profile });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
  app: async ({ page, drivers }, use) => use(await drivers.of(page).go()),
});

/** The details of a test that runs only with `GRIDSTEP_THOROUGH`, if the condition holds. */
export const thoroughIf = (condition) => (condition ? { tag: "@thorough" } : {});
