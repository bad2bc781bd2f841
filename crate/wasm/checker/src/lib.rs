//! The WebAssembly module that the page loads on demand to check a program.
//!
//! It only converts values between JavaScript and `gridstep_checker` or `gridstep_grading`. It holds no rules, and runs
//! no program itself.

mod class;
mod examples;
mod follow;
mod hunt;
mod identify;
mod programs;
mod replay;
mod report;
mod watch;
