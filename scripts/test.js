// `npm test`: the build, the linters, the type check and the tests.
import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { findChromium } from "./browsers.js";
import { ask, attempt, checkTools, fail, run, runPackage, start } from "./tools.js";

checkTools();
for (const [command, component] of Object.entries({ fmt: "rustfmt", clippy: "clippy" })) {
  if (!ask("cargo", [command, "--version"]) && !attempt("rustup", ["component", "add", component])) {
    fail(`${component} is missing, and rustup could not add it.`);
  }
}
const missing = ["python3", "g++", "javac"].filter((program) => ask(program, ["--version"]) === undefined);
if (missing.length > 0) fail(`The tests run Python, C++ and Java programs. Missing from PATH: ${missing.join(", ")}.`);
const playwright = "@playwright/test/cli.js";
if (!findChromium() && !attempt(process.execPath, [`node_modules/${playwright}`, "install", "chromium"])) {
  fail("Chromium is missing and could not be downloaded. Put it on PATH, or set CHROME to its file.");
}
// Cargo runs each crate's tests in that crate's folder.
if (process.env.GRIDSTEP_CASES) process.env.GRIDSTEP_CASES = resolve(process.env.GRIDSTEP_CASES);

// The tests that need the further cases are ignored without them.
const ignored = process.env.GRIDSTEP_CASES ? ["--", "--include-ignored"] : [];
// Rust's tests and the build each leave a core idle at times, so they run side by side.
const rustTests = start("cargo", ["test", "--locked", ...ignored]);
await import("./build.js");

run("cargo", ["fmt", "--all", "--check"]);
// A macro declares the games' modules, so `cargo fmt` does not find them.
const games = readdirSync("crate/games/src").map((name) => `crate/games/src/${name}/mod.rs`);
run("rustfmt", ["--edition", "2024", "--check", ...games.filter(existsSync)]);
await start("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
await runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
await runPackage("typescript/bin/tsc", []);
await runPackage("vitest/vitest.mjs", ["run"]);
await rustTests;
await runPackage(playwright, ["test"]);
