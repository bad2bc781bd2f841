// The library for browsers and bundlers; index.d.ts describes it.
import init from "./generated/library.js";

await init({ module_or_path: new URL("./generated/library_bg.wasm", import.meta.url) });

export * from "./library.js";
