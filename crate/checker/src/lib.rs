//! Finds out why a student's program is wrong. A check goes through these modules in turn:
//!
//! 1. [`program`] prepares the source to be compiled and run.
//! 2. [`hunt`] searches for an input on which the program fails, and [`shrink`] makes that input small.
//! 3. [`diagnosis`] names the mistake that explains the program's answers.
//! 4. A copy of the program makes a [`recording`] of its arrays. From that, [`follow`] finds the step at which a moving
//!    piece first breaks the rules, and [`compare`] the first cell that differs from the rules' board.
//!
//! This crate starts no process and reads no clock: the command line and the page do that for it, and are called its
//! drivers. It works on any game and names none, and it knows nothing of documents or links.

pub mod compare;
pub mod diagnosis;
pub mod follow;
pub mod hunt;
pub mod program;
pub mod recording;
pub mod shrink;
