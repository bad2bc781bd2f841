// The checker's WebAssembly module. It is loaded when the user first goes to the Check screen.
import { compile } from "../engine/core";
import { guarded } from "../engine/guard";
import * as glue from "../generated/checker";
import moduleUrl from "../generated/checker_bg.wasm?url";

export type * from "../generated/checker";

export const wasm = guarded(glue);

export async function loadChecker(): Promise<void> {
  await glue.default({ module_or_path: await compile(moduleUrl) });
}
