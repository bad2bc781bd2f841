import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { filesOf } from "./files.js";
import { emptyBoard, expect, test } from "./page.js";
import { openProgram, runKit } from "./programs.js";

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);

test("the first screen takes at most 350 KB gzipped and 75 KB of fonts, all from its own host", async ({
  page,
  drivers,
  baseURL,
}) => {
  const responses = [];
  page.on("response", (response) => responses.push(response));
  const app = await drivers.of(page).go();
  await expect(app.id("code-line")).not.toBeEmpty();
  await page.waitForLoadState("networkidle");
  expect(responses.filter((response) => !response.url().startsWith(baseURL))).toEqual([]);
  const weightOf = async (some) =>
    (await Promise.all(some.map(async (each) => gzipSync(await each.body()).length))).reduce((sum, size) => sum + size);
  const isFont = (response) => response.request().resourceType() === "font";
  const [total, fonts] = [
    await weightOf(responses.filter((each) => !isFont(each))),
    await weightOf(responses.filter(isFont)),
  ];
  console.log(`The first screen is ${total} bytes gzipped, and its fonts ${fonts}.`);
  expect(total).toBeLessThanOrEqual(350_000);
  expect(fonts).toBeLessThanOrEqual(75_000);
});

test("the policy lets no inline script run", async ({ app }) => {
  await app.page.evaluate(() =>
    document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" })),
  );
  expect(await app.page.evaluate(() => window.ran)).toBeUndefined();
});

for (const isBusy of [false, true]) {
  test(`after one visit the site works without its server, and an update keeps the work${isBusy ? ", also during a download" : ""}`, async ({
    drivers,
  }, testInfo) => {
    const folder = testInfo.outputPath("site");
    cpSync("dist", `${folder}/a/b`, { recursive: true, filter: (path) => !/(pyodide|clang)$/.test(path) });
    const files = filesOf(folder);
    let isUp = true;
    const server = createServer((request, response) => {
      if (request.url.endsWith("/held")) server.emit("held", response);
      else if (isUp) files(request, response);
      else request.destroy();
    });
    await new Promise((done) => server.listen(0, "127.0.0.1", done));
    const address = `http://127.0.0.1:${server.address().port}/a/b/`;
    const app = await (await drivers.profile({ serviceWorkers: "allow" })).go(address);
    await controlled(app.page);

    isUp = false;
    await app.page.goto("about:blank");
    await app.go(`${address}#lesson/pinball/10`);
    await expect(app.id("search-plain")).toContainText("2,268");
    await app.press("Change the board");
    await app.load("title/19/0/0");
    await expect(app.answer).toHaveText("19");

    isUp = true;
    const change = (name, from, to) =>
      writeFileSync(`${folder}/a/b/${name}`, readFileSync(`dist/${name}`, "utf8").replace(from, to));
    change("index.html", "<title>gridstep", "<title>newer");
    change("sw.js", /("index\.html",revision:")\w+/, "$1newer");
    await app.page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
    // The old worker is still at work, so the new one cannot take over.
    if (isBusy) {
      await Promise.all([once(server, "held"), app.page.evaluate(() => void fetch("pyodide/held").catch(() => {}))]);
    }
    await app.button("Update").click();
    await expect(app.page).toHaveTitle("newer");
    await expect(app.answer).toHaveText("19");
    await controlled(app.page);
    server.closeAllConnections();
    server.close();
  });
}

test("the single file, as the page offers it, works from a disk", async ({ app, drivers }, testInfo) => {
  await app.id("share").click();
  await expect(app.page.getByRole("link", { name: "one file" })).toHaveAttribute("download", "gridstep.html");
  const path = testInfo.outputPath("gridstep.html");
  writeFileSync(path, await app.download(app.page.getByRole("link", { name: "one file" })));
  const file = await drivers.profile();
  const [requested, workers] = [[], []];
  file.page.on("request", (request) => /^(data|blob):/.test(request.url()) || requested.push(request.url()));
  file.page.on("worker", (worker) => workers.push(worker));
  await file.go(`${pathToFileURL(path)}#lesson/pinball/10`);
  await expect(file.id("search-plain")).toContainText("2,268");
  for (const name of ["Puzzles", "2. The missing link", "Show the solution"]) await file.button(name).click();
  await expect(file.id("verdict")).toContainText("Solved");
  await file.button("My program").click();
  await file.id("program").fill("print(f'#1 {input()}')");
  await file.id("check-start").click();
  await expect(file.id("check-result")).toContainText("Use the web page instead");
  await openProgram(file, "pinball/Recursive.java");
  await file.id("kit-result").fill(await runKit(file, testInfo));
  await expect(file.id("check-result")).toHaveAttribute("data-verdict", "pass");
  await file.press("Try an input of your own");
  await file.openFile(Buffer.from(emptyBoard(300)));
  await expect(file.answer).toHaveText("1");
  expect([requested.length, workers.length]).toEqual([1, 3]);
  await file.saved();
  await file.page.reload();
  await expect(file.size).toHaveValue("300");
});
