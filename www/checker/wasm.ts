// The checker's WebAssembly module. It is loaded when the user first goes to the Check screen.
import { compile } from "../engine/core";
import { guarded } from "../engine/guard";
import * as glue from "../generated/checker";
import moduleUrl from "../generated/checker_bg.wasm?url";

export type * from "../generated/checker";

export const wasm = guarded(glue);

let loading: Promise<unknown> | undefined;

export async function loadChecker(): Promise<void> {
  loading ??= compile(moduleUrl).then((module) => glue.default({ module_or_path: module }));
  await loading;
}
