// The worker that runs a long search. Each call brings the compiled WebAssembly module with it.

import { expose } from "comlink";
import * as searches from "../generated/search";
import { attempt } from "./jobs";

export type Searches = typeof searches;

/** Returns undefined for an input that the search refuses. */
function work(module: WebAssembly.Module, name: keyof Searches, args: unknown[]): unknown {
  searches.initSync({ module });
  return attempt(() => Reflect.apply(Reflect.get(searches, name), undefined, args)).value;
}

export type Work = typeof work;
expose(work);
