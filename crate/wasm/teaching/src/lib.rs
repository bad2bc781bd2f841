//! The WebAssembly module for all that the page's first screen does not need: mistakes, puzzles, homework and the long
//! searches. It is loaded on demand, which keeps the first screen light.
//!
//! It only converts values between JavaScript and the library crates, and holds no rules.

mod clock;
mod homework;
mod mistakes;
mod program_path;
mod puzzles;
mod searches;
mod solvers;
