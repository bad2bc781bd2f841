// `npm run build`: the static site and the single file in dist/, and the library in package/generated.
import { cpSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { checkTools, installPackages, root, runPackage } from "./tools.js";
import { buildWasm } from "./wasm.js";

checkTools();
await buildWasm(installPackages());
for (const mode of ["production", "single"])
  await runPackage("vite/bin/vite.js", ["build", "--mode", mode, "--logLevel", "warn"]);
renameSync(join(root, "dist/single/index.html"), join(root, "dist/gridstep.html"));
rmSync(join(root, "dist/single"), { recursive: true });
for (const name of ["library.js", "library.d.ts", "library_bg.wasm"]) {
  cpSync(join(root, "www/generated", name), join(root, "package/generated", name));
}
