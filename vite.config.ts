import { defineConfig, type Plugin, type UserConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { viteSingleFile } from "vite-plugin-singlefile";
import { licenceFile, licencesInline, noteBundled } from "./scripts/licences.js";
import { runtimes } from "./scripts/runtimes.js";

/** `index.html` names them to an older browser. */
const OLDEST = ["chrome111", "firefox121", "safari16.4"];

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  ...["style", "font", "img", "worker", "manifest"].map((kind) => `${kind}-src 'self'`),
  // The Java helper listens on a port of this computer.
  "connect-src 'self' http://127.0.0.1:*",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** A static host sends no headers of ours, so the policy is in the page. */
const securityPolicy: Plugin = {
  name: "security-policy",
  transformIndexHtml: (html) =>
    html.replace(/<meta charset.*/, `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`),
};

const offline = VitePWA({
  injectRegister: false,
  manifest: {
    name: "gridstep",
    short_name: "gridstep",
    theme_color: "#2450c8",
    icons: [192, 512].map((side) => ({ src: `icon-${side}.png`, sizes: `${side}x${side}`, type: "image/png" })),
  },
  workbox: {
    globPatterns: ["index.html", "assets/*"],
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    inlineWorkboxRuntime: true,
    clientsClaim: true,
    // Python and the C++ compiler are large, so they are kept only for those who have used them.
    runtimeCaching: [
      {
        urlPattern: /\/(pyodide|clang)\//,
        handler: "CacheFirst",
        // Their folders are named for their versions, so this is what drops the old ones.
        options: { cacheName: "runtimes", expiration: { maxEntries: 16 } },
      },
    ],
  },
});

const site: UserConfig = {
  // Relative addresses let the site work under any sub-path.
  base: "./",
  publicDir: "www/public",
  plugins: [securityPolicy, runtimes, noteBundled, licenceFile, offline],
  worker: { format: "es", plugins: () => [noteBundled] },
  build: {
    target: OLDEST,
    assetsInlineLimit: 0,
    // The editor, which is loaded on demand.
    chunkSizeWarningLimit: 600,
    modulePreload: { polyfill: false },
    // One file compresses far better than a chunk for each module that the later panels share.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: "page", tags: ["$initial"] }] } } },
  },
};

/** Under file:// only inline modules, classic blob workers and data URLs work. */
const inlineWorkers: Plugin = {
  name: "inline-workers",
  enforce: "pre",
  transform: (code) => (code.includes('?worker"') ? code.replaceAll('?worker"', '?worker&inline"') : undefined),
  transformIndexHtml: {
    order: "pre",
    handler: (html) => html.replace(/<link rel="icon".*/, '<link rel="icon" href="data:," />'),
  },
};

const singleFile: UserConfig = {
  publicDir: false,
  plugins: [inlineWorkers, noteBundled, licencesInline, viteSingleFile()],
  worker: { format: "iife", plugins: () => [noteBundled] },
  build: { target: OLDEST, outDir: "dist/single", modulePreload: false },
};

export default defineConfig(({ mode }) => (mode === "single" ? singleFile : site));
