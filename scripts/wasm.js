// Builds the WebAssembly modules, with their glue and types, into www/generated.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run, runPackage, targetFolder } from "./tools.js";

const modules = { core: "gridstep-wasm", lab: "gridstep-lab", library: "gridstep-library" };

/** @type {() => void} */
export const buildWasm = () => {
  const out = join(root, "www/generated");
  for (const [name, crate] of Object.entries(modules)) {
    run("cargo", ["build", "--locked", "-p", crate, "--target", "wasm32-unknown-unknown", "--profile", "wasm"]);
    const built = join(targetFolder(), "wasm32-unknown-unknown/wasm", `${crate.replaceAll("-", "_")}.wasm`);
    const hash = createHash("sha256")
      .update(readFileSync(built))
      .update(readFileSync(join(root, "crate/glue/src/main.rs")))
      .digest("hex");
    const stamp = join(out, `${name}.stamp`);
    if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) continue;
    // A build that is interrupted must not leave the old stamp on new files.
    rmSync(stamp, { force: true });

    run("cargo", ["run", "--locked", "--quiet", "-p", "gridstep-glue", "--", built, out, name]);
    const wasm = join(out, `${name}_bg.wasm`);
    runPackage("binaryen/bin/wasm-opt", ["-Oz", "--strip-debug", "--strip-producers", wasm, "-o", wasm]);
    writeFileSync(stamp, hash);
  }
};
