import { initSync, invent, plan, read, search, solvePuzzle, vet } from "../generated/lab";
import { serve } from "./serve";

const jobs = { invent, plan, read, search, solvePuzzle, vet };
export type LabJobs = typeof jobs;

serve(initSync, jobs);
