import * as glue from "../generated/teaching";
import { serveJobs } from "./serve-jobs";

serveJobs(glue);
