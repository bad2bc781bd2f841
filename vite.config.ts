import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site work under any sub-path.
  base: "./",
  publicDir: "www/public",
  build: { target: "es2022", modulePreload: { polyfill: false } },
});
