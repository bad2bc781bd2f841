import { readFileSync } from "node:fs";
import { afterEach, vi } from "vitest";
import { loadCore } from "../../www/engine/core";
import { notify } from "../../www/ui/notices";

await loadCore(new WebAssembly.Module(readFileSync("www/generated/core_bg.wasm")));

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  notify();
});
