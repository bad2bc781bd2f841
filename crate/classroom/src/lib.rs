//! What people save and send to each other: documents, their links, lessons, puzzles and homework.
//!
//! This crate works on any game and names none. It knows nothing of checking a student's program.

pub mod csv;
pub mod document;
pub mod homework;
pub mod link;
pub mod puzzle;

pub use document::Document;
