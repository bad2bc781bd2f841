// Downloads the Java helper from the page and starts it, as a user would.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "./page.js";

export const expectHelper = (app, state) => expect(app.id("helper-status")).toHaveAttribute("data-state", state);

export const downloadHelper = async (app) => String(await app.download(app.id("java-helper")));

export const test = base.extend({
  /** Starts a helper from its text, with a temporary folder of its own. It is stopped when the test ends. */
  startHelper: async ({ baseURL: _ }, use, testInfo) => {
    const started = [];
    await use(async (source, ...options) => {
      const cwd = testInfo.outputPath(`helper ${started.length}`);
      const temporary = join(cwd, "temporary");
      mkdirSync(temporary, { recursive: true });
      writeFileSync(join(cwd, "GridstepHelper.java"), source);
      const process = spawn("java", [`-Djava.io.tmpdir=${temporary}`, ...options, "GridstepHelper.java"], { cwd });
      const ended = once(process, "exit");
      const stop = () => {
        process.kill();
        return ended;
      };
      started.push(stop);
      const [said] = await Promise.race([once(process.stdout, "data"), once(process.stderr, "data")]);
      const [port, secret] = [/PORT = (\d+)/, /SECRET = "(\w+)"/].map((pattern) => pattern.exec(source)[1]);
      return { said: String(said), port: Number(port), secret, cwd, temporary, ended, stop };
    });
    await Promise.all(started.map((stop) => stop()));
  },
});
