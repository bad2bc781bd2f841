// The solvers as whole processes, against C and C++ programs, and the same work in WebAssembly. Linux only.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, releaseCommand, run, targetFolder } from "../scripts/tools.js";
import * as core from "../www/generated/core.js";
import {
  dustyRoom,
  emptyLab,
  fullBoard,
  fullSea,
  land,
  openMaze,
  openRoom,
  randomMaze,
  scattered,
  serpentine,
  sweep,
  tomatoBox,
  town,
  windingMaze,
} from "./inputs.js";

/** @typedef {import("../www/generated/core.js").GameId} GameId */

const folder = join(targetFolder(), "bench");
const built = (/** @type {string} */ name) => join(folder, name);
const gridstep = [releaseCommand(), "solve"];

/** @type {(input: string, command: string[], runs: number) => { time: number, memory: number, output: string }} */
const measure = (input, [program = "", ...args], runs) => {
  writeFileSync(built("input"), input);
  const figures = execFileSync(built("measure"), [String(runs), built("input"), program, ...args], {
    encoding: "utf8",
  });
  const [time = 0, memory = 0] = figures.split(" ").map(Number);
  return { time, memory, output: execFileSync(program, args, { input, encoding: "utf8", stdio: "pipe" }) };
};

/** Reads and solves as the page does. @type {(input: string, game?: GameId) => number} */
const inWasm = (input, game) => {
  const times = Array.from({ length: 31 }, () => {
    const started = performance.now();
    core.answers(core.read(input, { game }).document.cases);
    return performance.now() - started;
  });
  return times.sort((a, b) => a - b)[15] ?? 0;
};

const ms = (/** @type {number} */ time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
const times = (/** @type {number} */ ratio) => `${ratio.toFixed(ratio < 30 ? 1 : 0)}×`;

/** @type {() => void} */
export const benchSolvers = () => {
  mkdirSync(folder, { recursive: true });
  run("cargo", ["build", "--release", "--locked"]);
  run("gcc", ["-O2", "bench/measure.c", "-o", built("measure")]);
  run("gcc", ["-O2", "bench/every_launch.c", "-o", built("plain")]);
  run("gcc", ["-O2", "-DSHORTCUT", "bench/every_launch.c", "-o", built("shortcut")]);
  // The code panel's deque solution, with room for a 1000×1000 board.
  writeFileSync(
    built("deque.cpp"),
    readFileSync("crate/games/src/snake/listings/solution.cpp", "utf8").replaceAll("102", "1002"),
  );
  run("g++", ["-O2", built("deque.cpp"), "-o", built("deque")]);
  for (const game of ["breakwall", "tomatoes"]) run("gcc", ["-O2", `bench/${game}_scanf.c`, "-o", built(`${game}.c`)]);
  core.initSync({ module: readFileSync("www/generated/core_bg.wasm") });
  for (const game of core.games().filter(core.declaration))
    run("g++", ["-O2", `crate/games/src/${game}/listings/solution.cpp`, "-o", built(`${game}.cpp`)]);

  /** @type {[string, string, string[], GameId?][]} */
  const contests = [
    ["50 boards, 3% blocks", scattered(50, 100, 0.03), ["shortcut", "plain"]],
    ["50 boards, 30% blocks", scattered(50, 100, 0.3), ["shortcut", "plain"]],
    ["10 boards, serpentine", serpentine(10, 100), ["shortcut", "plain"]],
    ["snake, 1,000,000 s, length 1", sweep(1000, 0), ["deque"]],
    ["snake, 1,000,000 s, length 10,001", sweep(1000, 10_000), ["deque"]],
    ["snake, 250,000 s, length 10,001", sweep(500, 10_000), ["deque"]],
    ["vacuum, 50×50", openRoom(50), ["vacuum.cpp"], "vacuum"],
    ["dust, 50×50, T = 1000", dustyRoom(), ["dust.cpp"], "dust"],
    ["breakwall, 1000×1000, no walls", randomMaze(0), ["breakwall.cpp", "breakwall.c"], "breakwall"],
    ["breakwall, 1000×1000, 25% walls", randomMaze(0.25), ["breakwall.cpp", "breakwall.c"], "breakwall"],
    ["breakwall, 1000×1000, winding", windingMaze(), ["breakwall.cpp", "breakwall.c"], "breakwall"],
    ["maze, 100×100", openMaze(100), ["maze.cpp"], "maze"],
    ["houses, 25×25", town(25), ["houses.cpp"], "houses"],
    ["tomatoes, 1000×1000, one ripe", tomatoBox(0, 0), ["tomatoes.cpp", "tomatoes.c"], "tomatoes"],
    ["tomatoes, 1000×1000, 1% ripe and 25% missing", tomatoBox(0.01, 0.25), ["tomatoes.cpp", "tomatoes.c"], "tomatoes"],
    ["tomatoes, 1000×1000, half ripe", tomatoBox(0.5, 0), ["tomatoes.cpp", "tomatoes.c"], "tomatoes"],
    ["population, 50×50", land(1, 16), ["population.cpp"], "population"],
    ["virus, 8×8", emptyLab(), ["virus.cpp"], "virus"],
    ["shark, 20×20", fullSea(), ["shark.cpp"], "shark"],
    ["tiles, 20×20", fullBoard(), ["tiles.cpp"], "tiles"],
  ];
  console.log("\ninput | gridstep | wasm | baselines");
  for (const [name, input, baselines, game] of contests) {
    const ours = measure(input, game ? [...gridstep, "--game", game] : gridstep, 101);
    const others = baselines.map((baseline) => {
      const theirs = measure(input, [built(baseline)], name.includes("serpentine") ? 1 : game ? 101 : 7);
      if (theirs.output !== ours.output) fail(`${baseline} and gridstep disagree on ${name}.`);
      return `${baseline} ${ms(theirs.time)} (${times(theirs.time / ours.time)})`;
    });
    const wasm = inWasm(input, game);
    console.log([name, ms(ours.time), `${ms(wasm)} (${times(wasm / ours.time)})`, ...others].join(" | "));
  }

  console.log("\ngrowth | 100×100 | 1000×1000");
  /** @type {Record<string, (size: number) => string>} */
  const growing = {
    "30% blocks": (size) => scattered(1, size, 0.3),
    "30% blocks under a title (full reader)": (size) => `title\n${scattered(1, size, 0.3)}`,
    "2×2 boards, all on one line": (size) => `${(size * size) / 20} ${"2 0 3 0 0 ".repeat((size * size) / 20)}`,
    serpentine: (size) => serpentine(1, size),
    empty: (size) => scattered(1, size, 0),
    "snake filling the board": (size) => sweep(size, size * size - 1),
  };
  for (const [name, make] of Object.entries(growing)) {
    const results = [100, 1000].map((size) => measure(make(size), gridstep, 11));
    console.log([name, ...results.map(({ time, memory }) => `${ms(time)}, ${memory.toFixed(0)} MB`)].join(" | "));
  }
};
