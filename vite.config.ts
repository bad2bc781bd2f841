import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

/** Copies Pyodide into the site, so that running Python asks no other host. */
function pyodide(): Plugin {
  return {
    name: "pyodide",
    generateBundle() {
      for (const name of [
        "pyodide.mjs",
        "pyodide.asm.mjs",
        "pyodide.asm.wasm",
        "pyodide-lock.json",
        "python_stdlib.zip",
      ]) {
        this.emitFile({
          type: "asset",
          fileName: `pyodide/${name}`,
          source: readFileSync(`node_modules/pyodide/${name}`),
        });
      }
    },
  };
}

export default defineConfig({
  // Relative addresses let the site work under any sub-path.
  base: "./",
  publicDir: "www/public",
  plugins: [pyodide()],
  worker: { format: "es" },
  build: { target: "es2022", modulePreload: { polyfill: false } },
});
