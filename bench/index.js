// `npm run bench [PART...]`: the figures in docs/performance.md.
import "../scripts/build.js";
import { fail } from "../scripts/tools.js";

// Imported only now, since they need what the build installs and generates.
const { withSite } = await import("./site.js");

/** @type {(count: number) => Promise<void>} */
const benchClass = async (count) => {
  const { benchClassByCommand, benchClassInPage } = await import("./class.js");
  await benchClassByCommand(count);
  await withSite((visit) => benchClassInPage(visit, count));
};

/** @type {Record<string, () => Promise<void>>} */
const PARTS = {
  solver: async () => (await import("./solver.js")).benchSolvers(),
  check: async () => (await import("./check.js")).benchCheck(),
  page: async () => withSite((await import("./page.js")).benchPage),
  problems: async () => withSite((await import("./problems.js")).benchProblems),
  "first-screen": async () => (await import("./first-screen.js")).benchFirstScreen(),
  verdict: async () => withSite((await import("./verdict.js")).benchVerdict),
  watching: async () => withSite((await import("./watching.js")).benchWatching),
  helper: async () => withSite((await import("./class.js")).benchHelper),
  class: () => benchClass(25),
  "large-class": () => benchClass(250),
  links: async () => withSite((await import("./links.js")).benchLinks),
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
for (const name of chosen) await (PARTS[name] ?? fail(`The parts are ${Object.keys(PARTS).join(", ")}.`))();
