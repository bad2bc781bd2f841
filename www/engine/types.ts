// The core's types, as generated from Rust.
export type * from "../generated/core";
export type {
  Asked,
  Catalogue,
  Column,
  Comparison,
  HandIn,
  Mark,
  Planned,
  Progress,
  Reply,
  Row,
  Table,
  Task,
  Vetted,
  Why,
} from "../generated/lab";
