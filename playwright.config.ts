import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/browsers.js";

const port = Number(process.env.TEST_PORT ?? 5174);

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.js",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    // The built site, under a sub-path.
    baseURL: `http://127.0.0.1:${port}/class/`,
    viewport: { width: 1280, height: 800 },
    serviceWorkers: "block",
    actionTimeout: 15_000,
    launchOptions: { executablePath: findChromium() },
  },
  webServer: {
    command: `node tests/server.js ${port}`,
    port,
  },
});
