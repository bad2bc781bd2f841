//! The WebAssembly module that the page loads to check a program. It converts values, and holds no rule.

mod follow;
mod hunt;
mod programs;
mod report;
