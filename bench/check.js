// `gridstep check` on one Java program, and on a class's folder.
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, targetFolder } from "../scripts/tools.js";

const gridstep = join(targetFolder(), "release/gridstep");
const folder = join(targetFolder(), "bench/class");

/** What is written wrong in a listing, in any of its languages. One of each game's never ends. @type {Record<string, [RegExp, string][]>} */
const FAULTS = {
  snake: [[/board\[1\]\[1\] = BODY;?/, ""]],
  pinball: [
    [/(2, 0, 3), 1/, "$1, 2"],
    [/cell >= 6/, "cell >= 7"],
  ],
};

/** @type {(args: string[]) => { seconds: number, out: string }} */
const timed = (args) => {
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(gridstep, args, { encoding: "utf8" });
  if (status !== 0 && status !== 1) fail(stderr);
  return { seconds: (performance.now() - started) / 1000, out: stdout };
};

/** Each listing right, with each fault, and again in turn until there are 25. @type {() => void} */
const writeClass = () => {
  const all = Object.entries(FAULTS).flatMap(([game, faults]) => {
    const listings = `crate/games/src/${game}/listings`;
    return readdirSync(listings).map((name) => ({ name, faults, source: readFileSync(join(listings, name), "utf8") }));
  });
  const right = all.map(({ name, source }) => ({ name, source }));
  const wrong = all.flatMap(({ name, source, faults }) =>
    faults.map((fault) => ({ name, source: source.replace(...fault) })),
  );
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [index, { name, source }] of [...wrong, ...right, ...right, ...right].slice(0, 25).entries())
    writeFileSync(join(folder, `${index}-${name}`), source);
};

/** @type {() => void} */
export const benchCheck = () => {
  writeClass();
  const java = "crate/games/src/snake/listings/Main.java";
  if (spawnSync("javac", ["-d", join(folder, "../classes"), java]).status !== 0)
    fail("The Java listing does not compile.");
  const check = timed(["check", "--json", java]);
  const hunt = timed([
    "hunt",
    "snake",
    "--json",
    "--jobs",
    "1",
    "--",
    "java",
    "-cp",
    join(folder, "../classes"),
    "Main",
  ]);
  const [ours, each] = [JSON.parse(check.out)[0].cases / check.seconds, JSON.parse(hunt.out).cases / hunt.seconds];
  console.log(
    `\nJava, Snake cases a second | ${ours.toFixed(0)} | a JVM each ${each.toFixed(0)} (${(ours / each).toFixed(0)}×)`,
  );

  const whole = timed(["check", "--json", folder]);
  const verdicts = JSON.parse(whole.out).map((/** @type {{ verdict: string }} */ { verdict }) => verdict);
  const counts = [...new Set(verdicts)].map(
    (kind) => `${verdicts.filter((/** @type {string} */ v) => v === kind).length} ${kind}`,
  );
  console.log(`25 submissions | ${whole.seconds.toFixed(0)} s | ${counts.join(", ")}`);
};
