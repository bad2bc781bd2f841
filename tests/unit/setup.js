import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { afterEach, vi } from "vitest";
import { loadCore } from "../../www/engine/core";
import { notices, withdraw } from "../../www/ui/notices";

vi.stubGlobal("fetch", async (url) => new Response(readFileSync(`.${url}`)));
await loadCore();

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  for (const notice of notices.value) withdraw(notice);
});
