//! The WebAssembly module that the page starts with. It converts values, and holds no rule.
//!
//! A case goes to the page as its packed bytes, which the page never looks into. Long lists go as typed arrays.
//! Bad input throws a `CoreError` object.

mod boards;
mod cases;
mod clock;
mod documents;
mod homework;
mod links;
mod mistakes;
mod program_path;
mod puzzles;
mod reading;
mod replay;
mod score_map;
mod search;
mod views;
