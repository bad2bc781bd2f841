// Loads the core. It is compiled once; workers are handed the compiled module.
import init from "../generated/core";
import coreUrl from "../generated/core_bg.wasm?url";

export let coreModule: WebAssembly.Module;

export async function compile(url: string): Promise<WebAssembly.Module> {
  // Streaming would need the right content type, which not every static host sends.
  return WebAssembly.compile(await (await fetch(url)).arrayBuffer());
}

export async function loadCore(): Promise<void> {
  coreModule = await compile(coreUrl);
  await init({ module_or_path: coreModule });
}
