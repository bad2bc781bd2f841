import { answers, decode, encode, initSync, play, readClean, solve, write } from "../generated/core";
import type { Jobs } from "./jobs";
import { serve } from "./serve";

serve(initSync, { answers, decode, encode, play, readClean, solve, write } satisfies Jobs);
