// The library for Node, whose fetch cannot read files.
import { readFileSync } from "node:fs";
import { initSync } from "./generated/library.js";

initSync({ module: readFileSync(new URL("./generated/library_bg.wasm", import.meta.url)) });

export * from "./library.js";
