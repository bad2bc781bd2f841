// Puts Python and the C++ compiler into the site, so that running a program asks no other host.
// Their data is compressed here, since many hosts would send all 120 MB as it is.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { root, run } from "./tools.js";

const PRECOMPILING = createHash("sha256")
  .update(readFileSync(join(root, "scripts/precompile.py")))
  .digest("hex")
  .slice(0, 6);

const SOURCES = {
  pyodide: {
    from: "pyodide",
    within: "",
    scripts: ["pyodide.mjs", "pyodide.asm.mjs"],
    data: ["pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"],
  },
  clang: {
    from: "@yowasp/clang",
    within: "gen",
    scripts: ["bundle.js"],
    data: ["llvm.core.wasm", "llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm", "llvm-resources.tar"],
  },
};

/** The path of a compressed copy, which is kept for the next build. @type {(path: string, name: string) => string} */
const packed = (path, name) => {
  const copy = join(root, "node_modules/.cache/gridstep", name);
  if (!existsSync(copy)) {
    mkdirSync(dirname(copy), { recursive: true });
    const isLibrary = path.endsWith("python_stdlib.zip");
    if (isLibrary) run(process.execPath, ["scripts/precompile.js", `${copy}.part`]);
    writeFileSync(`${copy}.part`, gzipSync(readFileSync(isLibrary ? `${copy}.part` : path)));
    renameSync(`${copy}.part`, copy);
  }
  return copy;
};

/** @type {() => { name: string, folder: string, data: string[], bytes: number, files: [string, string][] }[]} */
const gather = () =>
  Object.entries(SOURCES).map(([name, { from, within, scripts, data }]) => {
    const home = join(root, "node_modules", from);
    const { version } = JSON.parse(readFileSync(join(home, "package.json"), "utf8"));
    // The build and the browsers cache by this name, so it changes with all that shapes the files.
    const folder = `${name}/${version}${name === "pyodide" ? `-${PRECOMPILING}` : ""}/`;
    // Not .gz, which some servers would have the browser unpack.
    /** @type {[string, string][]} */
    const copies = data.map((file) => [`${file}.bin`, packed(join(home, within, file), folder + file)]);
    /** @type {[string, string][]} */
    const plain = scripts.map((file) => [file, join(home, within, file)]);
    const bytes = copies.reduce((sum, [, path]) => sum + statSync(path).size, 0);
    return { name, folder, data, bytes, files: [...plain, ...copies] };
  });

/** @type {import("vite").Plugin} */
export const runtimes = {
  name: "runtimes",
  config() {
    const parcels = gather().map(({ name, folder, data, bytes }) => [name, { folder, data, bytes }]);
    return { define: { "import.meta.env.RUNTIME_FILES": JSON.stringify(Object.fromEntries(parcels)) } };
  },
  generateBundle() {
    for (const { folder, files } of gather())
      for (const [name, path] of files)
        this.emitFile({ type: "asset", fileName: folder + name, source: readFileSync(path) });
  },
};
