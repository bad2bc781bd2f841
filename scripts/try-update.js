// `npm run try-update`: builds the first release from the history, and updates a browser from it to this build.
import "./build.js";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { run, runPackage, targetFolder } from "./tools.js";

const RELEASE = "5cf7f4f";

const folder = join(targetFolder(), `release-${RELEASE}`);
if (!existsSync(join(folder, "dist/gridstep.html"))) {
  mkdirSync(folder, { recursive: true });
  run("git", ["archive", "--output", `${folder}.tar`, RELEASE]);
  run("tar", ["-xf", `${folder}.tar`, "-C", folder]);
  run(process.execPath, [join(folder, "scripts/build.js")]);
}
process.env.GRIDSTEP_RELEASE = join(folder, "dist");
await runPackage("@playwright/test/cli.js", ["test", "update"]);
