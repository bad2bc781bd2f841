// The built site in headless Chromium, for the benchmarks of the page.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findChromium } from "../scripts/browsers.js";
import { install } from "./probe.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {(fragment?: string, serviceWorkers?: "allow" | "block") => Promise<Page>} Visit Each is a first visit. */

/** @type {(bench: (visit: Visit) => Promise<void>) => Promise<void>} */
export const withSite = async (bench) => {
  const server = spawn(process.execPath, ["package/gridstep-page.js", "--port", "0"]);
  const address = /http\S+/.exec(String(await once(server.stdout, "data")))?.[0] ?? "";
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--js-flags=--expose-gc", "--enable-precise-memory-info"],
  });
  try {
    console.log();
    await bench(async (fragment = "", serviceWorkers = "block") => {
      await Promise.all(browser.contexts().map((context) => context.close()));
      const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers });
      await page.addInitScript(install);
      await page.goto(address + fragment, { waitUntil: "commit" });
      return page;
    });
  } finally {
    await browser.close();
    server.kill();
  }
};

/** Those of the main thread since this was last asked. @type {(page: Page) => Promise<string>} */
export const longTasks = async (page) => {
  const tasks = await page.evaluate(() => window.probe.longTasks.splice(0));
  return `${tasks.length} tasks over 50 ms${tasks.length > 0 ? `, worst ${Math.max(...tasks)} ms` : ""}`;
};

/** @type {(values: number[], part: number) => string} */
const percentile = (values, part) =>
  ([...values].sort((a, b) => a - b)[Math.ceil(part * values.length) - 1] ?? 0).toFixed(1);
/** @type {(values: number[]) => string} */
export const spread = (values) =>
  `median ${percentile(values, 0.5)} ms, 95th percentile ${percentile(values, 0.95)} ms, worst ${percentile(values, 1)} ms`;

/** @type {(page: Page, speed: string) => Promise<void>} */
export const chooseSpeed = async (page, speed) => {
  await page.getByRole("button", { name: "Speed" }).click();
  await page.getByRole("button", { name: speed, exact: true }).click();
  await page.keyboard.press("Escape");
};

/** As long as it takes a hand to get to the button, in milliseconds. */
export const REACH = 1_000;

/** @type {(values: number[]) => string} */
export const median = (values) => percentile(values, 0.5);

/**
 * Samples the memory that the page's process has allocated, which includes its workers and canvases. The returned
 * function stops sampling and gives the peak in megabytes.
 * @type {(page: Page) => Promise<() => number>}
 */
export const watchMemory = async (page) => {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const processes = (await session?.send("SystemInfo.getProcessInfo"))?.processInfo ?? [];
  let peak = 0;
  const timer = setInterval(() => {
    for (const { id } of processes.filter(({ type }) => type === "renderer"))
      peak = Math.max(peak, Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]));
  }, 50);
  return () => {
    clearInterval(timer);
    return peak / 1024;
  };
};
