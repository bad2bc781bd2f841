// A short run of each screen in Firefox and WebKit. Playwright drives only its own builds of them, so this uses WebDriver.
import { spawn } from "node:child_process";
import { Builder, By } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DRIVERS, onPath } from "../scripts/browsers.js";
import { test } from "./helper.js";
import { emptyBoard, expect, lines, nextFrameDrawn } from "./page.js";
import { sourceOf } from "./programs.js";

const BROWSERS = {
  Firefox: {
    start: (port) => [DRIVERS.Firefox, "--port", port],
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": { binary: onPath("firefox-esr"), args: ["-headless"] },
    },
  },
  WebKit: {
    start: (port) => ["xvfb-run", "-a", "-s", "-screen 0 1400x1000x24", DRIVERS.WebKit, `--port=${port}`],
    capabilities: { browserName: "MiniBrowser" },
  },
};

/** The page's controls, each of which waits for its element. */
function drive(driver, baseURL) {
  const retried = (act) => expect(act).toPass({ timeout: 30_000, intervals: [100] });
  const run = (script, ...args) => driver.executeScript(script, ...args);
  const byId = (id) => `[data-testid="${id}"]`;
  const faults = [];
  const collect = async () => faults.push(...(await run(() => window.faults ?? [])));
  return {
    run,
    faults: () => collect().then(() => faults),
    /** In a fresh page. */
    async go(fragment) {
      await collect();
      await driver.get("about:blank");
      await driver.get(baseURL + fragment);
      await run(() => {
        window.faults = [];
        addEventListener("error", ({ message }) => window.faults.push(message));
        addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
      });
    },
    click: (id) => retried(() => driver.findElement(By.css(byId(id))).click()),
    choose: (game) => retried(() => driver.findElement(By.css(`header option[value=${game}]`)).click()),
    async press(...names) {
      for (const name of names) {
        const button = By.xpath(`//button[starts-with(normalize-space(), "${name}") or @aria-label="${name}"]`);
        await retried(() => driver.findElement(button).click());
      }
    },
    /** As a file that is chosen. */
    open: (selector, name, text) =>
      retried(() =>
        run(
          (selector, name, text) => {
            const [input, chosen] = [document.querySelector(selector), new DataTransfer()];
            chosen.items.add(new File([text], name));
            input.files = chosen.files;
            input.dispatchEvent(new Event("change"));
          },
          selector,
          name,
          text,
        ),
      ),
    shows: (id, text, timeout = 30_000) =>
      expect
        .poll(() => run((selector) => document.querySelector(selector)?.textContent ?? "", byId(id)), { timeout })
        .toMatch(text),
    value: (id) => run((selector) => document.querySelector(selector)?.value ?? "", byId(id)),
  };
}

for (const [name, { start, capabilities }] of Object.entries(BROWSERS)) {
  test.describe(name, () => {
    test.describe.configure({ mode: "default", timeout: 300_000 });
    test.skip(!process.env.GRIDSTEP_ALL_BROWSERS && !onPath(DRIVERS[name]), `${DRIVERS[name]} is not on PATH`);
    let [server, driver, app] = [];

    test.beforeAll(async ({ baseURL }) => {
      const port = String(await findFreePort("127.0.0.1"));
      const [program, ...args] = start(port);
      // In a process group of its own, which ends with the browser and its display.
      server = spawn(program, args, { detached: true, stdio: "ignore" });
      await waitForServer(`http://127.0.0.1:${port}`, 30_000);
      driver = await new Builder().usingServer(`http://127.0.0.1:${port}`).withCapabilities(capabilities).build();
      await driver.manage().window().setRect({ width: 1280, height: 900 });
      app = drive(driver, baseURL);
    });
    test.afterEach(async () => {
      // WebKit's driver fails without a message.
      if (test.info().errors.length > 0) console.log(await app.run(() => `${location}\n${document.body.textContent}`));
      expect(await app.faults()).toEqual([]);
    });
    test.afterAll(async () => {
      await driver?.quit();
      process.kill(-server.pid);
    });

    test("a fresh page opens a link's comparison", async () => {
      await app.go("#snake/1/Y2RiYGRmZmTkYGpgAQCS1eU8");
      await app.shows("comparison", "where they first differ");
      await app.shows("mistaken-answer", /With the mistake: \d/);
    });

    test("the simulator reads, draws, plays, saves and shares, also in its worker", async () => {
      const input = (text) => app.open("[data-testid=input-file]", "in.txt", text);
      await app.go("");
      await input(emptyBoard(300));
      await app.shows("answer", /^1$/);
      await input(lines("My board/5/0/0"));
      await app.shows("answer", /^5$/);
      // The canvas takes its new size in a frame, which the driver does not wait for before it aims at the middle.
      await app.run(nextFrameDrawn);
      await app.click("board");
      await expect.poll(() => app.value("input-text")).toBe(lines("5/1/3 3/0"));
      await app.press("Play");
      await app.shows("sentence", "wall");
      await app.shows("saving", "saved");
      await app.click("share");
      await expect.poll(() => app.value("share-link")).toContain("#snake/1/");
      await app.go("");
      await expect.poll(() => app.value("input-text")).toBe(lines("5/1/3 3/0"));
    });

    test("a page that is left in the middle of saving holds up no other, and its board is kept", async () => {
      await app.go("");
      await app.shows("answer", /\d/);
      await app.run(() => {
        const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (...args) {
          const goOn = () => this.count().addEventListener("success", goOn);
          goOn();
          window.isWriting = true;
          return put.apply(this, args);
        };
      });
      await app.open("[data-testid=input-file]", "in.txt", lines("7/0/0"));
      await expect.poll(() => app.run(() => window.isWriting)).toBe(true);
      await app.go("");
      await app.shows("answer", /^7$/);
      await app.shows("saving", "saved");
    });

    test("a lesson is followed, and one is written", async () => {
      await app.go("#lesson/pinball/10");
      await app.shows("search-plain", "2,268");
      await app.press("Lessons", "Write a lesson", "Add this board as a scene", "Start the lesson");
      await app.shows("scene", "1 / 1");
      await app.press("Lessons", "Mark homework");
      await app.open(".marking [type=file]", "chat.txt", "#hand-in/1/cut");
      await app.shows("unmatched-hand-ins", "cut or damaged");
    });

    test("a puzzle is solved, and one is set", async () => {
      await app.go("#puzzles");
      await app.choose("pinball");
      await app.press("2. The missing link", "Show the solution");
      await app.shows("verdict", "Solved");
      await app.go("#puzzles/set");
      await app.press("Share the puzzle");
      await app.shows("setter", "It can be solved");
    });

    test("Java is checked through the helper", async ({ startHelper }) => {
      await app.go("#check");
      await app.open("[data-testid=program-file]", "Main.java", sourceOf("snake/Habits.java", ["map[0][0] = 1;", ""]));
      // The file is read here, and is not saved.
      await app.run(() => {
        URL.createObjectURL = (file) => {
          window.helperFile = file;
          return "";
        };
        HTMLAnchorElement.prototype.click = () => {};
      });
      await app.click("java-helper");
      await startHelper(await app.run(() => window.helperFile.text()));
      await app.shows("helper-status", "connected");
      await app.click("check-start");
      await app.shows("check-result", "Never marks the starting cell", 120_000);
    });

    for (const file of ["solution.py", "solution.cpp"]) {
      const tag = name === "WebKit" && file.endsWith("cpp") ? ["@thorough"] : [];
      test(`${file} is checked and followed`, { tag }, async () => {
        // Clang takes minutes in WebKit on a busy machine.
        test.slow();
        await app.go("#check");
        const source = sourceOf(`snake/listings/${file}`, ["board[1][1] = BODY", ""]);
        await app.open("[data-testid=program-file]", file, source);
        const edited = () => document.querySelector(".editor")?.shadowRoot?.textContent ?? "";
        // The tab still has the program before, and its path.
        await expect.poll(() => app.run(edited)).toContain(source.split("\n")[0]);
        await app.shows("mistaken-answer", /^$/);
        await app.click("check-start");
        await app.shows("check-result", "Wrong answer", 420_000);
        await app.shows("mistaken-answer", "Your program", 420_000);
      });
    }
  });
}
