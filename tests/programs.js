// The programs in tests/programs, which have the habits of students' files, and running a Java kit as an IDE would.
import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { expect } from "./page.js";

/** With some texts, each of which must be there, replaced. A listing is named by its game too. */
export function sourceOf(path, ...changes) {
  const file = path.includes("/listings/") ? `crate/games/src/${path}` : `tests/programs/${path}`;
  return changes.reduce(
    (source, [from, to]) => {
      expect(source).toContain(from);
      return source.replace(from, () => to);
    },
    readFileSync(file, "utf8"),
  );
}

export const openBytes = (app, name, buffer) =>
  app.id("program-file").setInputFiles({ name, mimeType: "text/plain", buffer });

export async function openProgram(app, path, ...changes) {
  await openBytes(app, basename(path), Buffer.from(sourceOf(path, ...changes)));
  await expect(app.page.locator(".file-name")).toHaveText(basename(path));
}

/** Returns what it prints. An IDE puts it into the package that it is pasted into. */
export async function runKit(app, testInfo, { inPackage } = {}) {
  const [kit, cwd] = [await app.id("kit").inputValue(), testInfo.outputPath("kit")];
  expect(kit).toMatch(/^[ -~\t\n]+$/);
  mkdirSync(cwd, { recursive: true });
  writeFileSync(join(cwd, "GridstepCheck.java"), inPackage ? `package ${inPackage}; ${kit}` : kit);
  const run = promisify(execFile);
  await run("javac", ["--release", "8", "-d", ".", "GridstepCheck.java"], { cwd });
  return (await run("java", [inPackage ? `${inPackage}.GridstepCheck` : "GridstepCheck"], { cwd })).stdout;
}

export async function expectResult(app, verdict, ...texts) {
  await expect(app.id("check-result")).toHaveAttribute("data-verdict", /./, { timeout: 200_000 });
  for (const text of texts) await expect(app.id("check-result")).toContainText(text);
  await expect(app.id("check-result")).toHaveAttribute("data-verdict", verdict);
}

export async function check(app, [path, ...changes], verdict, ...texts) {
  await openProgram(app, path, ...changes);
  await expect(app.id("check-result")).not.toHaveAttribute("data-verdict");
  await app.id("check-start").click();
  await expectResult(app, verdict, ...texts);
}
