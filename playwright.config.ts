import { defineConfig } from "@playwright/test";
import { findFastestChromium } from "./scripts/browsers.js";

const port = Number(process.env.TEST_PORT ?? 5174);

/** A full Chromium spends most of a second on its address bar for each new profile, and the tests make hundreds. */
const SLOW_FEATURES = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI"];
/** With this the headless shell crashes when WebAssembly reads out of bounds, as a wrong C++ program may. */
const CRASHING_FEATURES = ["WebAssemblyTrapHandler"];
/** Playwright disables these itself, but our list replaces its own. */
const PLAYWRIGHT_FEATURES = [
  ...["AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync"],
  ...["DestroyProfileOnBrowserClose", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades", "LensOverlay"],
  ...["MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PaintHolding", "PreconnectToSearch"],
  ...["SuppressFullscreenFromUnfocusedView", "TcpPortRandomizationWin", "ThirdPartyStoragePartitioning"],
];

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.js",
  // These repeat a test on further content, or take minutes.
  grepInvert: process.env.GRIDSTEP_THOROUGH ? undefined : /@thorough/,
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
    launchOptions: {
      executablePath: findFastestChromium(),
      args: [`--disable-features=${[...SLOW_FEATURES, ...CRASHING_FEATURES, ...PLAYWRIGHT_FEATURES]}`],
    },
  },
  webServer: {
    command: `node tests/server.js ${port}`,
    port,
  },
});
