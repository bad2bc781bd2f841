//! Snake (Baekjoon 3190): follow a list of turns until the snake crashes.
//!
//! A [`Setup`] is the judge's input, and a [`Snake`] plays it in constant time a second.

mod play;
mod setup;

pub use play::{Outcome, Snake, solve};
pub use setup::{START, Setup, Turn};
