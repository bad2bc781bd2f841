import jsQR from "jsqr";
import { expect, test } from "./page.js";

/** Decodes a frame of an image in the browser. */
const pixelsOf = (app, bytes, type, frameIndex = 0) =>
  app.page.evaluate(
    async ([base64, type, frameIndex]) => {
      const decoder = new ImageDecoder({ data: Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)), type });
      await decoder.tracks.ready;
      await decoder.completed;
      const { image } = await decoder.decode({ frameIndex });
      const context = new OffscreenCanvas(400, 400).getContext("2d");
      context.drawImage(image, 0, 0, 400, 400);
      const data = [...context.getImageData(0, 0, 400, 400).data];
      return { data, width: image.displayWidth, frames: decoder.tracks.selectedTrack.frameCount };
    },
    [bytes.toString("base64"), type, frameIndex],
  );
const orange = ({ data }) =>
  data.filter((red, at) => at % 4 === 0 && red > 200 && Math.abs(data[at + 1] - 120) < 25 && data[at + 2] < 60).length;

test("the QR code holds the link, and fills the screen", async ({ app }) => {
  await app.id("share").click();
  await expect(app.page.getByText("work on this computer only")).toBeVisible();
  await app.id("qr").click();
  const image = await pixelsOf(app, await app.id("qr").locator("svg").screenshot(), "image/png");
  expect(image.width).toBeGreaterThan(700);
  expect(jsQR(Uint8ClampedArray.from(image.data), 400, 400).data).toBe(await app.id("share-link").inputValue());
});

test("a long link gets a warning in place of a QR code", async ({ app }) => {
  await app.button("Boards").click();
  await app.page.getByRole("dialog").getByLabel("Size").fill("120");
  await app.button("Random board").click();
  await expect(app.page.getByRole("dialog")).toBeHidden();
  await app.id("share").click();
  await expect(app.page.getByText("chat apps may cut it")).toBeVisible();
  await expect(app.id("qr")).toBeHidden();
});

test("the PNG shows the board and the GIF its whole replay", async ({ app }) => {
  await app.id("share").click();
  const picture = await pixelsOf(app, await app.download(app.button("Picture (PNG)")), "image/png");
  const film = await app.download(app.button("Animation (GIF)"));
  const [first, last] = [await pixelsOf(app, film, "image/gif"), await pixelsOf(app, film, "image/gif", 120)];
  expect([picture.width, first.width, first.frames]).toEqual([1800, 600, 121]);
  expect(orange(picture)).toBeGreaterThan(100);
  expect(orange(last)).toBeGreaterThan(4 * orange(first));
});

test("copying works without the clipboard API, and phones get the share sheet", async ({ page, drivers }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "clipboard", { value: undefined });
    navigator.share = async ({ url }) => (window.sent = url);
    addEventListener("copy", () => (window.copied = document.activeElement.value));
  });
  const app = await drivers.of(page).go();
  await app.id("share").click();
  await page.getByRole("dialog").getByRole("button", { name: "Copy" }).first().click();
  await app.button("Send…").click();
  const link = await app.id("share-link").inputValue();
  expect(await page.evaluate(() => [window.copied, window.sent])).toEqual([link, link]);
});

test("the snippet embeds a compact replay", async ({ app }) => {
  await app.load("3/1/1 2/2/2 D/4 D");
  await app.id("share").click();
  const snippet = await app.page.getByLabel("HTML for embedding").inputValue();
  await app.page.goto("../blog");
  await app.page.setContent(snippet);
  const frame = app.page.frameLocator("iframe");
  await expect(frame.getByTestId("answer")).toHaveText("7");
  await frame.getByTestId("timeline").press("End");
  await expect(frame.getByTestId("sentence")).toContainText("hits the wall");
  await expect(frame.getByTestId("input-text")).toBeHidden();
});

test("a comparison's PNG, GIF and embed show both games", async ({ app }) => {
  await app.press("Snake", "My program", "Look through common mistakes", "Example: Swaps L and D");
  await app.id("mistaken-answer").waitFor();
  await app.press("Share");
  const picture = await pixelsOf(app, await app.download(app.button("Picture (PNG)")), "image/png");
  const film = await pixelsOf(app, await app.download(app.button("Animation (GIF)")), "image/gif");
  // The mistaken game lasts three seconds, and the right one two.
  expect([picture.width, film.width, film.frames]).toEqual([3600, 1200, 13]);
  await app.go((await app.id("share-link").inputValue()).replace("#", "?embed#"));
  await expect(app.id("mistaken-answer")).toContainText("3");
  await expect(app.page.locator("canvas")).toHaveCount(2);
});
