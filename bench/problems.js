// The declared problems in the page, on their largest inputs. Linux only.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import {
  dustyRoom,
  emptyLab,
  fullBoard,
  fullSea,
  land,
  openMaze,
  openRoom,
  randomMaze,
  tomatoBox,
  town,
  windingMaze,
} from "./inputs.js";
import { chooseSpeed, longTasks, spread, watchMemory } from "./site.js";

/** @type {(visit: import("./site.js").Visit) => Promise<void>} */
export const benchProblems = async (visit) => {
  const file = join(mkdtempSync(join(tmpdir(), "gridstep-bench-")), "input.txt");
  /** @type {[string, string, string][]} */
  const inputs = [
    ["vacuum", "200×200", openRoom(200)],
    ["dust", "50×50, T = 1000", dustyRoom()],
    ["breakwall", "1000×1000, 25% walls", randomMaze(0.25)],
    ["breakwall", "1000×1000, winding", windingMaze()],
    ["maze", "200×200", openMaze(200)],
    ["houses", "50×50", town(50)],
    ["tomatoes", "1000×1000, one ripe", tomatoBox(0, 0)],
    ["tomatoes", "1000×1000, half ripe", tomatoBox(0.5, 0)],
    ["population", "50×50", land(1, 16)],
    ["shark", "20×20", fullSea()],
    ["virus", "8×8", emptyLab()],
    ["tiles", "20×20", fullBoard()],
  ];
  for (const [game, name, input] of inputs) {
    const page = await visit(`#${game}`);
    const chooser = await page.waitForSelector("[data-testid=input-file]", { state: "attached" });
    const play = await page.getByRole("button", { name: "Play", exact: true }).elementHandle();
    await chooseSpeed(page, "Fastest");
    await page.evaluate(() => window.probe.calm(1000));
    await longTasks(page);
    const peakMemory = await watchMemory(page);
    writeFileSync(file, input);
    await chooser.setInputFiles(file);
    // The file is open once the board has its name, and its replay is there once the timeline has steps again.
    await page.waitForFunction(
      () =>
        document.querySelector(".toolbar .name")?.getAttribute("data-value")?.startsWith("input") &&
        Number(document.querySelector("[data-testid=timeline]")?.getAttribute("max")) > 1,
    );
    await page.evaluate(() => window.probe.calm(1000));
    console.log(`${game}, ${name}\n  opening:`, await longTasks(page));
    await play?.click();
    const rate = await page.evaluate(() => window.probe.frameRate(3000));
    console.log(`  playing: ${rate.toFixed(0)} frames a second,`, await longTasks(page));
    console.log("  a seek:", spread(await page.evaluate(() => window.probe.seeks(100))));
    console.log(`  peak memory: ${peakMemory().toFixed(0)} MB`);
  }
  rmSync(dirname(file), { recursive: true });
};
