// What students' devices do to the page: an old browser, a chat app's web view, a Korean keyboard, plain http.
import { findChromium } from "../scripts/browsers.js";
import { expect, lines, test } from "./page.js";
import { check } from "./programs.js";

// The tests' server under a name that the browser does not trust as it does 127.0.0.1.
const args = ["--host-resolver-rules=MAP classroom.test 127.0.0.1", "--no-proxy-server"];
test.use({ launchOptions: { executablePath: findChromium(), args } });

const KAKAOTALK =
  "Mozilla/5.0 (Linux; Android 14; SM-S921N; wv) AppleWebKit/537.36 Chrome/130.0 Mobile Safari/537.36 KAKAOTALK 11.0";
const IOS_APP = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148";

/** What a paste would bring. It needs no clipboard API. */
async function pasted({ page }) {
  const other = await page.context().newPage();
  await other.setContent("<textarea autofocus></textarea>");
  await other.locator("textarea").press("ControlOrMeta+v");
  return other.locator("textarea").inputValue();
}

test.describe("a browser that is too old gets a sentence", () => {
  const AGES = {
    "without a method": (page) => page.addInitScript(() => delete Array.prototype.toSorted),
    "without :has()": (page) => page.addInitScript(() => (CSS.supports = (what) => !what.includes(":has"))),
    async "that cannot read the script"(page) {
      await rewrite(page, "css", "selector(:has(a))", "selector(:unknown(a))");
      await rewrite(page, "js", /^/, "@");
    },
  };
  const rewrite = (page, kind, from, to) =>
    page.route(`**/*.${kind}`, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.text()).replace(from, to) });
    });
  for (const [name, age] of Object.entries(AGES)) {
    test(name, async ({ page }) => {
      await age(page);
      await page.goto("./", { waitUntil: "networkidle" });
      await expect(page.getByText("needs a newer browser")).toBeVisible();
      await expect(page.locator("#app")).toBeEmpty();
    });
  }

  test("and no other does", ({ app }) => expect(app.page.getByText("needs a newer browser")).toBeHidden());
});

for (const userAgent of [KAKAOTALK, IOS_APP]) {
  test(`a download is offered as text, or in the browser, in ${userAgent.slice(13, 19)}'s web view`, async ({
    drivers,
  }) => {
    const app = await (await drivers.profile({ userAgent, viewport: { width: 390, height: 720 } })).go();
    await app.load("9/0/0");
    await app.press("More", "Download the input", "Copy the text");
    expect(await pasted(app)).toBe(lines("9/0/0"));
    expect(String(await app.download(app.button("Try the download anyway")))).toBe(lines("9/0/0"));
    await app.press("Close");

    await app.saved();
    await expect(app.page).toHaveURL(/#snake/);
    await app.press("Share", "Picture (PNG)", "Copy this page’s address");
    await expect(app.button("Copy the text")).toBeHidden();
    expect(await pasted(app)).toBe(app.page.url());
    const ways = await app.page.getByRole("link").evaluateAll((links) => links.map(({ href }) => href));
    const external = `kakaotalk://web/openExternal?url=${encodeURIComponent(app.page.url())}`;
    expect(ways.includes(external)).toBe(userAgent === KAKAOTALK);
  });
}

test.describe("a Korean keyboard composes", () => {
  /** 핀볼 as its keys come. Each state of a syllable is an input event. */
  const KEYS = [
    ["ㅍ", "피", "핀"],
    ["ㅂ", "보", "볼"],
  ];
  async function compose({ page }, field, { midway } = {}) {
    const session = await page.context().newCDPSession(page);
    await field.focus();
    for (const states of KEYS) {
      for (const text of states) {
        await session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
        // Long enough for whatever the page saves or reads meanwhile.
        await page.waitForTimeout(200);
      }
      await midway?.();
      await session.send("Input.insertText", { text: states.at(-1) });
    }
  }

  test("in the input, a board's name and the editor", async ({ app }) => {
    await app.load("9/0/0");
    await app.text.press("ControlOrMeta+End");
    await compose(app, app.text);
    await expect(app.text).toHaveValue(`${lines("9/0/0")}핀볼`);
    await expect(app.answer).toHaveText("9");

    const name = app.page.getByLabel("Name of the board");
    await name.fill("");
    await compose(app, name);
    await name.press("Enter");
    await expect(name).toHaveValue("핀볼");

    await app.press("My program");
    await app.id("program").fill("# ");
    await compose(app, app.id("program"));
    await expect(app.id("program")).toHaveText("# 핀볼");
  });

  test("in a lesson's fields and a hand-in, whose dialog outlasts an Escape that ends a syllable", async ({ app }) => {
    const field = (label) => app.page.getByLabel(label, { exact: true });
    await app.press("Lessons", "Write a lesson", "Add this board as a scene");
    for (const label of ["Lesson title", "Title", "Text", "Question"]) {
      await compose(app, field(label));
      await expect(field(label)).toHaveValue("핀볼");
    }
    await app.page.getByLabel("Homework").check();
    await app.press("Start the lesson");
    await compose(app, field("Your answer"));
    await expect(field("Your answer")).toHaveValue("핀볼");
    await app.press("Hand in");
    const midway = () => field("Your name").dispatchEvent("keydown", { key: "Escape", isComposing: true });
    await compose(app, field("Your name"), { midway });
    await expect(field("Your name")).toHaveValue("핀볼");
  });
});

test("on a plain-http address the page copies, keeps work and checks a program", async ({ drivers, baseURL }) => {
  test.slow();
  const app = await drivers.profile({ serviceWorkers: "allow" });
  await app.go(baseURL.replace("127.0.0.1", "classroom.test"));
  const offered = await app.page.evaluate(() => ["clipboard", "serviceWorker"].filter((name) => name in navigator));
  expect(offered).toEqual([]);
  await app.load("9/0/0");
  await app.id("share").click();
  await app.page.getByRole("dialog").getByRole("button", { name: "Copy", exact: true }).click();
  expect(await pasted(app)).toBe(await app.id("share-link").inputValue());
  await app.saved();
  await app.go(baseURL.replace("127.0.0.1", "classroom.test"));
  await expect(app.answer).toHaveText("9");
  await app.press("My program");
  await check(app, ["snake/listings/solution.py", ["board[1][1] = BODY", ""]], "wrong");
});
