// Builds the WebAssembly modules, with their glue and types, into www/generated.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, runPackage, start, targetFolder } from "./tools.js";

const modules = {
  core: "gridstep-wasm-page",
  teaching: "gridstep-wasm-teaching",
  checker: "gridstep-wasm-checker",
  library: "gridstep-wasm-library",
};

const out = join(root, "www/generated");

/** Writes a compiled module's glue and shrinks it, unless it is as before. @type {(name: string, built: string) => Promise<void>} */
const finish = async (name, built) => {
  const hash = createHash("sha256")
    .update(readFileSync(built))
    .update(readFileSync(join(root, "crate/wasm/glue/src/main.rs")))
    .digest("hex");
  const stamp = join(out, `${name}.stamp`);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  // A build that is interrupted must not leave the old stamp on new files.
  rmSync(stamp, { force: true });

  await start("cargo", ["run", "--locked", "--quiet", "-p", "gridstep-wasm-glue", "--", built, out, name]);
  const wasm = join(out, `${name}_bg.wasm`);
  await runPackage("binaryen/bin/wasm-opt", ["-Oz", "--strip-debug", "--strip-producers", wasm, "-o", wasm]);
  writeFileSync(stamp, hash);
};

/** Most steps use one core, so a module is finished while the next compiles. @type {(installing: Promise<void>) => Promise<void>} */
export const buildWasm = async (installing) => {
  const folder = join(targetFolder(), "wasm32-unknown-unknown/wasm");
  const finishing = [];
  for (const [name, crate] of Object.entries(modules)) {
    await start("cargo", ["build", "--locked", "-p", crate, "--target", "wasm32-unknown-unknown", "--profile", "wasm"]);
    finishing.push(installing.then(() => finish(name, join(folder, `${crate.replaceAll("-", "_")}.wasm`))));
  }
  await Promise.all(finishing);
};
