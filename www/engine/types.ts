// The core's types, as generated from Rust.
export type * from "../generated/core";
export type { Catalogue, Comparison, Planned, Progress, Task, Vetted } from "../generated/lab";
