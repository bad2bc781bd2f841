// The time from asking for the page to a board with its answer, on a first visit from a phone.
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium, devices } from "@playwright/test";
import { findChromium } from "../scripts/browsers.js";

const VISITS = 5;
/** Lighthouse slows a desktop processor by this factor to stand for a mid-range phone. */
const CPU_SLOWDOWN = 4;
/** The two 4G profiles of Chrome's developer tools. The latency is added to each request. */
const NETWORKS = {
  "fast 4G": { megabits: 8.1, latency: 165 },
  "slow 4G": { megabits: 1.44, latency: 562.5 },
};

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Serves the built site gzipped, as static hosts do. @type {() => Promise<import("node:http").Server>} */
const serveGzipped = async () => {
  const names = ["index.html", ...readdirSync("dist/assets").map((name) => `assets/${name}`)];
  const files = new Map(names.map((name) => [`/${name}`, gzipSync(readFileSync(`dist/${name}`))]));
  const server = createServer(({ url = "" }, response) => {
    const type = TYPES[extname(url)] ?? "application/octet-stream";
    if (files.has(url)) response.writeHead(200, { "content-type": type, "content-encoding": "gzip" });
    else response.writeHead(404);
    response.end(files.get(url));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
};

/** @type {() => Promise<void>} */
export const benchFirstScreen = async () => {
  const server = await serveGzipped();
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const browser = await chromium.launch({ executablePath: findChromium() });
  console.log();
  for (const [name, { megabits, latency }] of Object.entries(NETWORKS)) {
    const times = [];
    while (times.length < VISITS) {
      const page = await browser.newPage({ ...devices["Pixel 7"], serviceWorkers: "block" });
      const tools = await page.context().newCDPSession(page);
      const bytesPerSecond = (megabits * 1e6) / 8;
      const network = { offline: false, latency, downloadThroughput: bytesPerSecond, uploadThroughput: bytesPerSecond };
      await tools.send("Network.emulateNetworkConditions", network);
      await tools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
      await page.goto(`http://127.0.0.1:${port}/index.html`, { waitUntil: "commit" });
      const shown = await page.waitForFunction(
        () => /\d/.test(document.querySelector("[data-testid=answer]")?.textContent ?? "") && performance.now(),
      );
      times.push(Number(await shown.jsonValue()));
      await page.context().close();
    }
    const median = times.sort((a, b) => a - b)[Math.floor(VISITS / 2)] ?? 0;
    console.log(`first screen on ${name}: ${(median / 1000).toFixed(1)} s`);
  }
  await browser.close();
  server.close();
};
