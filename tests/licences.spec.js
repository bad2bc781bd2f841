import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "./page.js";

/** One that is in the first screen, a later chunk, and each kind of module. */
const EVERYWHERE = ["preact", "@codemirror/view", "comlink", "gifenc", "miniz_oxide", "serde-wasm-bindgen", "serde"];
const listed = (name) => new RegExp(`^${name} \\d[\\d.]* \\(.+\\)$`, "m");

test("the site offers the licence of every library, those of its workers and runtimes too", async ({ app }) => {
  await app.press("Help and settings");
  const address = await app.page.getByRole("link", { name: "licences" }).evaluate(({ href }) => href);
  const notice = await (await app.page.request.get(address)).text();
  const inWorker = [...readFileSync("dist/sw.js", "utf8").matchAll(/workbox:(\w+)/g)].map(
    ([, part]) => `workbox-${part}`,
  );
  expect(inWorker).toContain("workbox-core");
  for (const name of [...EVERYWHERE, "@bjorn3/browser_wasi_shim", ...inWorker]) expect(notice).toMatch(listed(name));
  for (const text of ["Pyodide", "Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION LICENSE", "Clang"])
    expect(notice).toContain(text);
  for (const tool of ["typescript", "proptest", "syn"]) expect(notice).not.toMatch(listed(tool));
});

test("the single file holds those of its own", async ({ page, drivers }) => {
  const app = await drivers.of(page).go(pathToFileURL("dist/gridstep.html").href);
  await app.press("Help and settings");
  const notice = String(await app.download(app.button("Open-source licences")));
  for (const name of EVERYWHERE) expect(notice).toMatch(listed(name));
  expect(notice).toContain(readFileSync("node_modules/@codemirror/view/LICENSE", "utf8").trim());
});
