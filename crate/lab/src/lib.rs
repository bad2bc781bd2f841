//! The second WebAssembly module: what the first screen does not need. It converts values and holds no rule.

mod hunt;
mod mistakes;
mod puzzles;
mod random;
mod search;
