// `precompile.js OUT.zip` writes Python's standard library, with the modules that a check imports as bytecode.
// Compiling those is three quarters of the time that Python takes to start in a browser.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
writeFileSync(process.argv[2] ?? "", pyodide.FS.readFile("/compiled.zip"));
