// `npm run bench`: the figures in docs/performance.md.
import "../scripts/build.js";

// Imported only now, since they need what the build installs and generates.
(await import("./solver.js")).benchSolvers();
(await import("./check.js")).benchCheck();
await (await import("./page.js")).benchPage();
