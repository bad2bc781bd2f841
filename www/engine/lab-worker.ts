import {
  atDifference,
  compare,
  initSync,
  invent,
  markHomework,
  outcome,
  ownPath,
  plan,
  read,
  search,
  solvePuzzle,
  verdict,
  vet,
} from "../generated/lab";
import { serve } from "./serve";

const jobs = {
  atDifference,
  compare,
  invent,
  markHomework,
  outcome,
  ownPath,
  plan,
  read,
  search,
  solvePuzzle,
  verdict,
  vet,
};
export type LabJobs = typeof jobs;

serve(initSync, jobs);
