// Nothing is lost.

import { core } from "./core.js";
import { emptyBoard, expect, test } from "./page.js";

const saved = (app, count) =>
  expect
    .poll(() => app.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("work.")).length))
    .toBe(count);

test("work survives an immediate reload, with its step", async ({ app }) => {
  await app.load("9/0/0");
  await app.id("timeline").fill("3");
  await app.page.reload();
  await expect(app.answer).toHaveText("9");
  await expect(app.id("timeline")).toHaveValue("3");
});

test("an example, a file or a link opened over work can be undone", async ({ app, drivers, context }) => {
  const link = await app.link();
  await app.load("19/0/0");
  await app.button("Examples").click();
  await app.button("Filling the board").click();
  await app.page.locator(".hint").getByRole("button", { name: "Undo" }).click();
  await expect(app.answer).toHaveText("19");
  for (const replace of [() => app.openFile(Buffer.from("5\n0\n0")), () => app.page.goto(link)]) {
    await replace();
    await expect(app.answer).not.toHaveText("19");
    await app.page.locator(".palette").getByRole("button", { name: "Undo" }).click();
    await expect(app.answer).toHaveText("19");
  }
  const tab = await drivers.of(await context.newPage()).go(link);
  await tab.button("Undo").click();
  await expect(tab.answer).toHaveText("19");
});

test("undoing back past an opened board does not overwrite the work done on it", async ({ app }) => {
  await app.load("11/0/0");
  await app.openFile(Buffer.from("5\n0\n0"));
  await expect(app.answer).toHaveText("5");
  await app.load("22/0/0");
  await saved(app, 2);
  for (const answer of ["5", "11"]) {
    await app.page.locator(".palette").getByRole("button", { name: "Undo" }).click();
    await expect(app.answer).toHaveText(answer);
  }
  await app.load("33/0/0");
  const sizes = async () => {
    const records = await app.page.evaluate(() => Object.values(localStorage));
    return records.map((json) => core.view(core.decode(JSON.parse(json).link).cases[0]).size);
  };
  await expect.poll(sizes).toContain(33);
  expect(await sizes()).toHaveLength(2);
  expect(await sizes()).not.toContain(11);
});

test("two tabs keep their own work", async ({ app, drivers, context }) => {
  await app.load("11/0/0");
  await saved(app, 1);
  const other = await drivers.of(await context.newPage()).go();
  await expect(other.answer).toHaveText("11");
  await other.load("22/0/0");
  await saved(other, 2);
  await Promise.all([app.page.reload(), other.page.reload()]);
  await expect(app.answer).toHaveText("11");
  await expect(other.answer).toHaveText("22");
  await other.button("Examples").click();
  await other.id("earlier-work").getByRole("button").nth(1).waitFor();
});

test("Back and Forward move between opened boards, edits included", async ({ app }) => {
  await app.load("9/0/0");
  await app.button("Pinball").click();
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
  const fresh = await (await drivers.profile()).go(cut.replace("/1/", "/2/"));
  await expect(fresh.id("error")).toContainText("newer version");
});

const FAULTS = {
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
  blocked: () => {
    const get = () => {
      throw new DOMException("", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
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
