// `npm test`: linters, the type check, then all tests.
import "./build.js";
import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { findChromium } from "./browsers.js";
import { ask, attempt, fail, run, runPackage } from "./tools.js";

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

run("cargo", ["fmt", "--all", "--check"]);
// A macro declares the games' modules, so `cargo fmt` does not find them.
const games = readdirSync("crate/games/src").map((name) => `crate/games/src/${name}/mod.rs`);
run("rustfmt", ["--edition", "2024", "--check", ...games.filter(existsSync)]);
run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
await runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
await runPackage("typescript/bin/tsc", []);
// The tests that need the further cases are ignored without them.
const ignored = process.env.GRIDSTEP_CASES ? ["--", "--include-ignored"] : [];
run("cargo", ["test", "--locked", ...ignored]);
await runPackage("vitest/vitest.mjs", ["run"]);
await runPackage(playwright, ["test"]);
