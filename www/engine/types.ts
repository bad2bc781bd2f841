// The core's types, as generated from Rust.
export type * from "../generated/core";
export type {
  Asked,
  Catalogue,
  Column,
  Comparison,
  Described,
  HandIn,
  InPlace,
  Kit,
  Mark,
  OwnPath,
  Planned,
  Progress,
  Reply,
  Row,
  Table,
  Task,
  TimedRuns,
  Vetted,
  Watched,
  Why,
} from "../generated/lab";
