// `gridstep check` on one Java program.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fail, releaseCommand, run, targetFolder } from "../scripts/tools.js";

const gridstep = releaseCommand();
const classes = join(targetFolder(), "bench/classes");

/** @type {(args: string[]) => { seconds: number, out: string }} */
const timed = (args) => {
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(gridstep, args, { encoding: "utf8" });
  if (status !== 0 && status !== 1) fail(stderr);
  return { seconds: (performance.now() - started) / 1000, out: stdout };
};

/** @type {() => void} */
export const benchCheck = () => {
  run("cargo", ["build", "--release", "--locked"]);
  const java = "crate/games/src/snake/listings/Main.java";
  if (spawnSync("javac", ["-d", classes, java]).status !== 0) fail("The Java listing does not compile.");
  const check = timed(["check", "--json", java]);
  const hunt = timed(["hunt", "snake", "--json", "--jobs", "1", "--", "java", "-cp", classes, "Main"]);
  const [ours, each] = [JSON.parse(check.out)[0].cases / check.seconds, JSON.parse(hunt.out).cases / hunt.seconds];
  console.log(
    `\nJava, Snake cases a second | ${ours.toFixed(0)} | a JVM each ${each.toFixed(0)} (${(ours / each).toFixed(0)}×)`,
  );
};
