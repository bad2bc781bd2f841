// `npm run try-install`: installs gridstep outside the checkout in each of its three ways, and uses it.
// The git installs take the last commit, and each builds from scratch.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { fail, root } from "./tools.js";

const INPUT = "3\n1\n1 2\n2\n2 D\n4 D\n";
const PROGRAM = `import { solve, start, step } from "gridstep";
const input = ${JSON.stringify(INPUT)};
console.log(solve(input).cases[0].answer, step(start(input)).events[1].type);`;

const scratch = mkdtempSync(join(tmpdir(), "gridstep-"));
const repository = pathToFileURL(root).href;

/** @type {(folder: string, program: string, args: string[], input?: string) => string} */
const output = (cwd, program, args, input) =>
  execFileSync(program, args, { cwd, input, encoding: "utf8", stdio: ["pipe", "pipe", "inherit"] }).trim();

/** @type {(what: string, holds: boolean) => void} */
const check = (what, holds) => (holds ? console.log(`ok: ${what}`) : fail(`Failed: ${what}`));

/** @type {(name: string, source: string) => Promise<void>} */
const tryPackage = async (name, source) => {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  writeFileSync(join(folder, "use.js"), PROGRAM);
  output(folder, "npm", ["install", source]);
  check(`${name}: the library`, output(folder, process.execPath, ["use.js"]) === "7 ate");

  const server = spawn(join(folder, "node_modules/.bin/gridstep-page"), ["--port", "0"], { cwd: folder });
  const address = /http\S+/.exec(String(await once(server.stdout, "data")))?.[0];
  const [python] = readdirSync(join(folder, "node_modules/gridstep/dist/pyodide"));
  const paths = ["", "gridstep.html", "sw.js", "licences.txt", `pyodide/${python}/pyodide.mjs`];
  const pages = await Promise.all(paths.map((path) => fetch(`${address}${path}`, { method: "HEAD" })));
  server.kill();
  check(
    `${name}: gridstep-page`,
    pages.every((page) => page.ok),
  );
};

const packed = output(root, "npm", ["pack", "--pack-destination", scratch]).split("\n").at(-1) ?? "";
await tryPackage("from-pack", join(scratch, packed));
await tryPackage("from-git", `git+${repository}`);
output(scratch, "cargo", ["install", "--locked", "--git", repository, "--root", scratch, "gridstep"]);
check("cargo install --git", output(scratch, join(scratch, "bin/gridstep"), ["solve"], INPUT) === "7");
rmSync(scratch, { recursive: true });
