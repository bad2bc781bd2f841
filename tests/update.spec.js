// A browser that has the first release, and work made in it, takes this build. `npm run try-update` runs this.
import { createServer } from "node:http";
import { filesOf } from "./files.js";
import { expect, lines, test } from "./page.js";

test.skip(!process.env.GRIDSTEP_RELEASE, "the release is built by npm run try-update");

test("the first release offers the update, and its boards, lesson and open tab outlast it", async ({ drivers }) => {
  let files = filesOf(process.env.GRIDSTEP_RELEASE);
  const server = createServer((request, response) => files(request, response));
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  const address = `http://127.0.0.1:${server.address().port}/`;
  const [PINBALL, SNAKE, LAST] = ["1/3/0 3 0/6 -1 6/1 0 0", "9/1/1 2/0", "7/0/1/2 D"];

  const app = await drivers.profile({ serviceWorkers: "allow" });
  await app.page.goto(address);
  await app.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await app.load(PINBALL);
  const score = await app.answer.textContent();
  const link = await app.link();
  await app.press("Snake");
  await app.load(SNAKE);
  await app.press("Lessons", "Add this board as a scene");
  await app.page.getByLabel("Title", { exact: true }).fill("첫 장면");
  await app.page.reload();
  await app.load(LAST);
  await app.id("timeline").fill("3");

  files = filesOf("dist");
  await app.page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
  await app.press("Update");
  await expect(app.button("My program")).toBeVisible();
  await app.saved();
  await expect(app.text).toHaveValue(lines(LAST));
  await expect(app.id("timeline")).toHaveValue("3");

  // The new version is all there without the server.
  await app.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  files = (request) => request.destroy();
  await app.page.reload();
  await app.press("Pinball");
  await expect(app.text).toHaveValue(lines(PINBALL));
  await app.press("Lessons", "Start");
  await expect(app.id("scene")).toContainText("첫 장면");
  await expect(app.text).toHaveValue(lines(SNAKE));
  await app.page.goto("about:blank");
  await app.go(link);
  await expect(app.answer).toHaveText(score);
  server.closeAllConnections();
  server.close();
});
