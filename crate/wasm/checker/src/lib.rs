//! The WebAssembly module that the page loads on demand to check a program.
//!
//! It only converts values between JavaScript and `gridstep_checker`. It holds no rules, and runs no program itself.

mod examples;
mod follow;
mod hunt;
mod identify;
mod programs;
mod replay;
mod report;
mod watch;
