// `npm run build`: the static site, in dist/.
import { prepare, runPackage } from "./tools.js";
import { buildWasm } from "./wasm.js";

prepare();
buildWasm();
runPackage("vite/bin/vite.js", ["build", "--logLevel", "warn"]);
