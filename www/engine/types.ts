// The types of the core's values. The build generates them from the Rust types.
export type * from "../generated/core";
export type { Planned, VerifiedPuzzle } from "../generated/search";
