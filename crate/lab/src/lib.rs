//! The second WebAssembly module: what the first screen does not need. It converts values and holds no rule.

mod boards;
mod follow;
mod homework;
mod hunt;
mod mistakes;
mod programs;
mod puzzles;
mod search;
mod texts;
