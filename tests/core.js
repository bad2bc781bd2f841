// The WebAssembly modules in Node, for tests that need the core's own word.
import { readFileSync } from "node:fs";
import * as core from "../www/generated/core.js";
import * as lab from "../www/generated/lab.js";

core.initSync({ module: readFileSync("www/generated/core_bg.wasm") });
lab.initSync({ module: readFileSync("www/generated/lab_bg.wasm") });

export { core, lab };
export const caseOf = (game, text) => core.read(text.replaceAll("/", "\n"), { game }).document.cases[0];
