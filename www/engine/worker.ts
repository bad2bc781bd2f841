import * as glue from "../generated/core";
import { serveJobs } from "./serve-jobs";

serveJobs(glue);
