// The types of the core's values. The build generates them from the Rust types.
export type * from "../generated/core";
export type {
  CaseInInput,
  Catalogue,
  CatalogueEntry,
  Comparison,
  Planned,
  ProgramPath,
  VerifiedPuzzle,
} from "../generated/teaching";
