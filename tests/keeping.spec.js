// Nothing is lost.

import { emptyBoard, expect, lines, test } from "./page.js";

test("work survives an immediate reload, with its step", async ({ app }) => {
  await app.load("9/0/0");
  await app.id("timeline").fill("3");
  await app.page.reload();
  await expect(app.answer).toHaveText("9");
  await expect(app.id("timeline")).toHaveValue("3");
});

test("a reload that loses its history entry still restores the tab", async ({ app }) => {
  const earlier = await app.link();
  await app.load("title/9/0/0");
  await app.page.addInitScript((address) => history.replaceState(null, "", address), earlier);
  await app.page.reload();
  await expect(app.text).toHaveValue(lines("title/9/0/0"));
});

test("an example, a file or a link opened over work is left by Back", async ({ app }) => {
  const link = await app.link();
  await app.load("19/0/0");
  const ways = [
    () => app.press("Boards", "Filling the board"),
    () => app.openFile(Buffer.from("5\n0\n0")),
    () => app.page.goto(link),
  ];
  for (const replace of ways) {
    await replace();
    await expect(app.answer).not.toHaveText("19");
    await app.page.goBack();
    await expect(app.answer).toHaveText("19");
  }
});

test("a paste into the box leaves the drawing before it in the list", async ({ app }) => {
  await app.press("Snake");
  await app.click(8, 8);
  await app.saved();
  const drawing = await app.text.inputValue();
  await app.load("9/0/0");
  await app.page.reload();
  await expect(await app.boards()).toHaveCount(2);
  await app.press("Open Eat, grow, turn");
  await expect(app.text).toHaveValue(drawing);
});

const pasted = (locator, text) =>
  locator.evaluate((target, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);

test("a file, a paste on the page and a large paste outlast the browser", async ({
  playwright,
  baseURL,
  launchOptions,
  drivers,
}, testInfo) => {
  const start = async () => {
    const browser = await playwright.chromium.launchPersistentContext(testInfo.outputPath("profile"), {
      ...launchOptions,
      baseURL,
      serviceWorkers: "block",
    });
    return [browser, await drivers.of(await browser.newPage()).go()];
  };
  let [browser, app] = await start();
  const brought = [
    // More than local storage holds.
    [() => app.openFile(Buffer.from(`3\n${emptyBoard(1000).slice(2).repeat(3)}`)), "in.txt", "1000"],
    [() => pasted(app.id("board"), lines("예제/7/0/0")), "Snake 7×7", "7"],
    [() => pasted(app.text, emptyBoard(373)), "Pinball 373×373", "373"],
  ];
  for (const [bring, , size] of brought) {
    await bring();
    await expect(app.size).toHaveValue(size);
    await app.saved();
  }
  await browser.close();
  [browser, app] = await start();
  await expect(app.size).toHaveValue("373");
  for (const [, name, size] of brought) {
    await expect(await app.boards()).toHaveCount(3);
    await app.press(`Open ${name}`);
    await expect(app.size).toHaveValue(size);
  }
  await browser.close();
});

test("switching game and editing keeps one board a game", async ({ app }) => {
  for (let round = 1; round <= 5; round++) {
    await app.press("Pinball", "Block 5");
    await app.click(6, round);
    await app.press("Snake");
    await app.click(8, round);
  }
  await app.page.reload();
  await app.press("Pinball");
  await expect(app.text).toHaveValue(/\n5 5 5 5 5 0 0\n/);
  await expect(await app.boards()).toHaveCount(2);
});

test("a selected name is replaced by typing, even if its board was still loading", async ({ app }) => {
  await app.load("9/0/0");
  await app.saved();
  // An open transaction makes the page's own reads wait.
  await app.page.evaluate(async () => {
    const database = await new Promise((done) => (indexedDB.open("gridstep").onsuccess = (e) => done(e.target.result)));
    const links = database.transaction("links", "readwrite").objectStore("links");
    const hold = () => window.isReleased || links.count().addEventListener("success", hold);
    hold();
  });
  const entry = (await app.boards()).first();
  await entry.getByLabel("Name of the board").selectText();
  await app.page.evaluate(() => (window.isReleased = true));
  await entry.locator("canvas").waitFor();
  await app.page.keyboard.insertText("Nine");
  await app.page.keyboard.press("Enter");
  await expect(app.button("Delete Nine")).toBeVisible();
});

test("boards are named, deleted and brought back", async ({ app }) => {
  await app.page.getByLabel("Name of the board").fill("<b>3반</b>");
  await app.page.keyboard.press("Enter");
  await app.saved();
  await app.load("9/0/0");
  await app.saved();
  const entries = await app.boards();
  await entries.first().getByLabel("Name of the board").fill("Nine");
  await app.page.keyboard.press("Enter");
  await app.button("Delete Nine").dblclick();
  await expect(entries.first()).toContainText("Deleted.");
  await expect(app.id("saving")).toHaveText("deleted");
  await entries.first().getByRole("button", { name: "Undo" }).click();
  await app.saved();
  await app.press("Delete <b>3반</b>");
  await expect(entries.last()).toContainText("Deleted.");
  await app.page.reload();
  await expect(app.page.getByLabel("Name of the board")).toHaveValue("Nine");
  await app.page.getByLabel("Name of the board").fill("");
  await app.page.keyboard.press("Enter");
  await app.click(2, 2);
  await app.saved();
  await expect(app.page.getByLabel("Name of the board")).toHaveValue("Snake 9×9");
  await expect(await app.boards()).toHaveCount(1);
});

test("text with a typo outlasts a click on the board and Back, and Share says what it sends", async ({ app }) => {
  await app.load("9/0/1/2 D");
  await app.text.press("Control+End");
  await app.text.pressSequentially("x 3 4 5", { delay: 10 });
  await app.text.press("Control+Home");
  await app.text.press("x");
  const typed = `x${lines("9/0/1/2 D")}x 3 4 5`;
  await app.id("error").waitFor();
  await app.click(3, 3);
  await expect(app.text).toHaveValue(typed);
  await app.page.goBack();
  await expect(app.id("error")).toBeHidden();
  await app.page.goForward();
  await expect(app.text).toHaveValue(typed);
  await app.id("share").click();
  await expect(app.page.getByRole("dialog").getByRole("alert")).toContainText("not your text");
});

test("pasted answers stay in the text after a reload and an edit, but not in a question", async ({ app, drivers }) => {
  await app.load("예제/4/0/0/-> 4/5/0/0/-> 5");
  await app.id("cases").waitFor();
  await app.page.reload();
  await expect(app.text).toHaveValue(lines("예제/4/0/0/-> 4/5/0/0/-> 5"));
  await expect(app.id("notes")).toBeVisible();
  await app.click(2, 2);
  await expect(app.text).toHaveValue(lines("4/1/2 2/0/ans: 4//5/0/0/ans: 5"));
  await expect(app.id("cases")).toContainText("All match the answers in the input");
  await app.press("Predict the answer");
  const student = await (await drivers.profile()).go(await app.link());
  await expect(student.text).toHaveValue(lines("4/1/2 2/0//5/0/0"));
});

test("two tabs that draw on one board keep a version each, and undo shows no other's", async ({
  app,
  drivers,
  context,
}) => {
  await app.load("11/0/0");
  await app.page.getByLabel("Name of the board").fill("Mine");
  await app.saved();
  const other = await drivers.of(await context.newPage()).go();
  await other.click(2, 2);
  await other.saved();
  await app.page.reload();
  await expect(app.text).toHaveValue(lines("11/0/0"));
  await expect(app.button("Undo")).toBeHidden();
  await app.click(3, 3);
  await app.saved();
  await other.page.reload();
  await expect(other.text).toHaveValue(lines("11/1/2 2/0"));
  await expect(await other.boards()).toHaveCount(2);
  for (const name of ["Open Mine", "Open Mine (copy)"]) await expect(other.button(name)).toBeVisible();
});

test("Back and Forward move between opened boards, edits included", async ({ app }) => {
  await app.load("9/0/0");
  await app.press("Pinball");
  await expect(app.page).toHaveURL(/#pinball/);
  await app.page.goBack();
  await expect(app.answer).toHaveText("9");
  await app.page.goForward();
  await expect(app.text).toHaveValue(/^1\n7\n/);
});

test("a damaged link is explained and changes nothing", async ({ app, drivers }) => {
  await app.load("9/0/0");
  const cut = (await app.link()).slice(0, -2);
  await app.page.goto(cut);
  await expect(app.id("error")).toContainText("cut off or damaged");
  await expect(app.answer).toHaveText("9");
  await app.click(2, 2);
  await expect(app.id("error")).toBeHidden();
  const fresh = await (await drivers.profile()).go(cut.replace("/1/", "/2/"));
  await expect(fresh.id("error")).toContainText("newer version");
});

const FAULTS = {
  full: () => {
    const refuse = () => {
      throw new DOMException("", "QuotaExceededError");
    };
    const { put } = IDBObjectStore.prototype;
    [Storage.prototype.setItem, IDBObjectStore.prototype.put] = [refuse, refuse];
    window.makeRoom = () => (IDBObjectStore.prototype.put = put);
  },
  blocked: () => {
    const get = () => {
      throw new DOMException("", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get }, indexedDB: { get } });
  },
};
for (const [name, fault] of Object.entries(FAULTS)) {
  test(`${name} storage gives a message and a download that opens again`, async ({ page, drivers }) => {
    await page.addInitScript(fault);
    const app = await drivers.of(page).go();
    await app.load("9/0/0");
    await expect(app.id("error")).toContainText("cannot save");
    const file = await app.download(page.getByRole("alert").getByRole("button", { name: "Download" }));
    await app.load("5/0/0");
    await app.openFile(file);
    await expect(app.answer).toHaveText("9");
  });
}

test("the message about full storage goes once there is room, and the work is then saved", async ({
  page,
  drivers,
}) => {
  await page.addInitScript(FAULTS.full);
  const app = await drivers.of(page).go();
  await app.load("9/0/0");
  await expect(app.id("saving")).toHaveText("not saved");
  await page.evaluate(() => window.makeRoom());
  await app.load("5/0/0");
  await expect(app.id("error")).toBeHidden();
  await expect(await app.boards()).toHaveCount(2);
});

test("corrupt storage gives a message and a download", async ({ app }) => {
  await app.page.evaluate(() => localStorage.setItem("gridstep.work.x", "{half"));
  await app.page.reload();
  await expect(app.id("error")).toContainText("damaged");
  expect(String(await app.download(app.page.getByRole("alert").getByRole("button", { name: "Download" })))).toBe(
    "{half",
  );
  await expect(app.answer).toHaveText(/\d/);
});

for (const [name, source] of Object.entries({ crashed: "throw new Error()", hung: "for (;;);" })) {
  test(`a ${name} worker is replaced`, async ({ page, drivers }) => {
    let started = 0;
    await page.route(/worker/, (route) =>
      started++ === 0 ? route.fulfill({ contentType: "text/javascript", body: source }) : route.continue(),
    );
    const app = await drivers.of(page).go();
    await app.load("9/0/0");
    await app.openFile(Buffer.from(emptyBoard(400)));
    await expect(app.answer).toHaveText("1", { timeout: 40_000 });
    expect(started).toBe(2);
  });
}

test("a browser without WebAssembly gets a sentence", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expect(page.getByTestId("error")).toContainText("needs WebAssembly");
});

test("emptying the box key by key leaves the board whole, and a name needs no Enter", async ({ app }) => {
  const text = lines("4/0/0/-> 4/5/0/0");
  await app.text.fill(text);
  await app.id("cases").waitFor();
  await app.page.getByLabel("Name of the board").fill("Two");
  await app.text.press("Control+End");
  for (const _ of text) await app.page.keyboard.press("Backspace");
  await app.page.reload();
  await expect(await app.boards()).toHaveCount(1);
  await app.press("Open Two");
  await expect(app.text).toHaveValue(text);
});

test("giving up on a paste leaves it in the list, and giving up on a typo only drops that", async ({ app }) => {
  await app.load("6/1/2 4/0");
  await app.load("1/3/0 0 0/0 x 0/0 0 0");
  await expect(app.page.getByLabel("Name of the board")).toHaveValue("Input with an error");
  await app.page.reload();
  await app.press("Go back to this board");
  await expect(app.text).toHaveValue(lines("6/1/2 4/0"));
  for (const key of ["Control+Home", "ArrowDown", "ArrowDown", "9"]) await app.text.press(key);
  await expect(app.id("error")).toContainText("apple is off the board");
  await app.press("Discard the text and keep this board");
  await expect(app.text).toHaveValue(lines("6/1/2 4/0"));
  await expect(await app.boards()).toHaveCount(2);
  await expect(app.button("Open Input with an error")).toContainText("0 x 0");
});

test("a page that closes before it hears of its own save makes no copy, and keeps a new name", async ({ app }) => {
  await app.load("5/0/0");
  await app.saved();
  await app.page.evaluate(() => {
    IDBTransaction.prototype.addEventListener = function (type) {
      if (type === "complete") this.oncomplete = () => Object.assign(window, { isWritten: true });
    };
  });
  await app.click(2, 2);
  await app.page.waitForFunction(() => window.isWritten);
  await app.page.getByLabel("Name of the board").fill("Late");
  await app.click(3, 3);
  await app.page.reload();
  await expect(app.text).toHaveValue(lines("5/2/2 2/3 3/0"));
  await expect(await app.boards()).toHaveCount(1);
  await expect(app.button("Open Late")).toBeVisible();
});
