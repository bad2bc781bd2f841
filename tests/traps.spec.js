import { emptyBoard, expect, lines, test } from "./page.js";

/** Makes the page's next `window.traps[name]` calls of a module's function end in a real trap. */
function plantTraps() {
  const UNREACHABLE = "0061736d0100000001040160000003020100070501017400000a05010300000b";
  const bytes = Uint8Array.from(UNREACHABLE.match(/../g), (pair) => Number.parseInt(pair, 16));
  const trap = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports.t;
  const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Instance.prototype, "exports");
  Object.assign(window, { traps: {}, usedAfterTrap: [] });
  Object.defineProperty(WebAssembly.Instance.prototype, "exports", {
    get() {
      const planted = ([name, call]) => [
        name,
        typeof call !== "function" || name.startsWith("_")
          ? call
          : (...args) => {
              if (this.hasTrapped) window.usedAfterTrap.push(name);
              if (!(window.traps[name.split("_")[0]]-- > 0)) return call(...args);
              this.hasTrapped = true;
              trap();
            },
      ];
      return Object.fromEntries(Object.entries(get.call(this)).map(planted));
    },
  });
}

test.beforeEach(({ page }) => page.addInitScript(plantTraps));
test.afterEach(async ({ page }) => expect(await page.evaluate(() => window.usedAfterTrap)).toEqual([]));
const plant = (app, traps) => app.page.evaluate((traps) => Object.assign(window.traps, traps), traps);
const told = (app) => app.page.getByText("its engine was restarted");

for (const name of ["edit", "view", "solve", "play", "write", "encode"]) {
  test(`a trap in ${name} is told, and the edit is made and saved`, async ({ app }) => {
    await app.load("3/0/0");
    await plant(app, { [name]: 1 });
    await app.click(1, 2);
    await expect(told(app)).toBeVisible();
    await expect(app.text).toHaveValue(lines("3/1/1 2/0"));
    await expect(app.answer).toHaveText("3");
    await app.page.reload();
    await expect(app.text).toHaveValue(lines("3/1/1 2/0"));
  });
}

test("a board that traps every time keeps its text, and the next one is solved", async ({ app }) => {
  await app.load("3/0/0");
  await plant(app, { solve: 2 });
  await app.load("4/0/0");
  await expect(app.page.getByText("a fault of its own")).toBeVisible();
  await expect(app.text).toHaveValue(lines("4/0/0"));
  await app.text.fill(emptyBoard(250));
  await expect(app.answer).toHaveText("1");
  await app.page.goBack();
  await expect(app.answer).toHaveText("4");
});

test("a trap in the second module is told, and the puzzle goes on", async ({ app }) => {
  await app.press("Snake", "Puzzles", "1. Round the bend");
  await app.page.getByLabel("Your answer").fill("9");
  await plant(app, { verdict: 1 });
  await app.button("Check").click();
  await expect(told(app)).toBeVisible();
  await expect(app.id("verdict")).toContainText("✓ Solved");
});
