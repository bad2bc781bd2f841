// Runs programs, and makes sure that those the project needs are there.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** @type {(message: string) => never} */
export const fail = (message) => {
  console.error(`\n${message}`);
  process.exit(1);
};

/** On Windows npm is a batch file, which only a shell can start. @type {(program: string) => import("node:child_process").SpawnOptions} */
const optionsFor = (program) => ({
  cwd: root,
  stdio: "inherit",
  shell: program === "npm" && process.platform === "win32",
});

/** Runs a program in the project's folder. @type {(program: string, args: string[]) => boolean} */
export const attempt = (program, args) => spawnSync(program, args, optionsFor(program)).status === 0;

/** @type {(program: string, args: string[]) => void} */
export const run = (program, args) => {
  if (!attempt(program, args)) fail(`Failed: ${program} ${args.join(" ")}`);
};

/** As `run`, while other work goes on. If that fails, the program is stopped. @type {(program: string, args: string[]) => Promise<void>} */
export const start = async (program, args) => {
  const child = spawn(program, args, optionsFor(program));
  const stop = () => child.kill();
  process.on("exit", stop);
  const [status] = await once(child, "close").catch(() => []);
  process.off("exit", stop);
  if (status !== 0) fail(`Failed: ${program} ${args.join(" ")}`);
};

/** Runs a script of an installed package. @type {(script: string, args: string[]) => Promise<void>} */
export const runPackage = (script, args) => start(process.execPath, [join(root, "node_modules", script), ...args]);

/** What a program prints, or undefined if it fails. @type {(program: string, args: string[]) => string | undefined} */
export const ask = (program, args) => {
  const result = spawnSync(program, args, { cwd: root, encoding: "utf8", maxBuffer: 1 << 26 });
  return result.status === 0 ? result.stdout.trim() : undefined;
};

/** @type {(version: string, major: number, minor: number) => boolean} */
const isAtLeast = (version, major, minor) => {
  const [first = 0, second = 0] = version.split(".").map(Number);
  return first > major || (first === major && second >= minor);
};

/** Installs Rust's WebAssembly target, or says what is missing. @type {() => void} */
export const checkTools = () => {
  if (!isAtLeast(process.versions.node, 20, 19)) fail(`Node 20.19 or later is needed; this is ${process.version}.`);
  const rust = ask("rustc", ["--version"])?.split(" ")[1];
  if (!rust)
    fail("Rust is missing. Install it from https://rustup.rs (or run `rustup default stable`), then try again.");
  if (!isAtLeast(rust, 1, 88)) fail(`Rust 1.88 or later is needed; this is ${rust}. Run \`rustup update\`.`);

  const target = "wasm32-unknown-unknown";
  const hasTarget = existsSync(ask("rustc", ["--print", "target-libdir", "--target", target]) ?? "");
  if (!hasTarget && !attempt("rustup", ["target", "add", target])) {
    fail(`Rust's ${target} target is missing, and rustup could not add it. conda-forge has it as rust-std-${target}.`);
  }
};

/** @type {() => Promise<void>} */
export const installPackages = async () => {
  const installed = statSync(join(root, "node_modules/.package-lock.json"), { throwIfNoEntry: false });
  const locked = statSync(join(root, "package-lock.json"));
  if (!installed || installed.mtimeMs < locked.mtimeMs - 2000)
    await start("npm", ["ci", "--include=dev", "--ignore-scripts"]);
};

/** Where cargo puts what it builds. @type {() => string} */
export const targetFolder = () =>
  JSON.parse(ask("cargo", ["metadata", "--format-version=1", "--no-deps"]) ?? fail("cargo cannot read the workspace."))
    .target_directory;

/** Where `cargo build --release` puts the command. @type {() => string} */
export const releaseCommand = () => join(targetFolder(), process.env.CARGO_BUILD_TARGET ?? "", "release/gridstep");
