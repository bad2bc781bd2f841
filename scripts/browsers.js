// Finds the browsers for tests and benchmarks.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The programs that drive the browsers other than Chromium. */
export const DRIVERS = { Firefox: "geckodriver", WebKit: "WebKitWebDriver" };

/** The first of these programs that is there. @type {(...names: string[]) => string | undefined} */
export const onPath = (...names) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

/** `CHROME`, else a Chromium on PATH, else undefined for Playwright's own. @type {() => string | undefined} */
export const findChromium = () => process.env.CHROME || onPath("chromium", "chromium-browser", "google-chrome");

/** The same, but Chromium's headless shell comes first. It opens a page with less work. @type {() => string | undefined} */
export const findFastestChromium = () => process.env.CHROME || onPath("chromium-headless-shell") || findChromium();
