// Finds the browser for tests and benchmarks.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** `CHROME`, else a Chromium on PATH, else undefined for Playwright's own. @type {() => string | undefined} */
export const findChromium = () =>
  process.env.CHROME ||
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
    .find((path) => existsSync(path));
