import { expose } from "comlink";
import { initSync, invent, plan, search, solvePuzzle, vet } from "../generated/lab";

const jobs = { invent, plan, search, solvePuzzle, vet };
export type LabJobs = typeof jobs;

function work(module: WebAssembly.Module, name: keyof LabJobs, args: unknown[]): unknown {
  initSync({ module });
  return Reflect.apply(jobs[name], undefined, args);
}

export type LabWork = typeof work;
expose(work);
