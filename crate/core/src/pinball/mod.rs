//! Pinball (SWEA 5650): launch a ball from an empty cell and count its bounces.
//!
//! A [`Layout`] is any square of cells, perhaps in the middle of an edit. A [`Board`] is a layout
//! whose wormholes come in pairs, and only a board can be played or solved.

pub mod best;
mod board;
mod cell;
pub mod every_launch;
mod layout;
pub mod orbits;
mod scores;
pub mod search;

pub use board::{Ball, Board, Flight, Launch};
pub use cell::Cell;
pub use layout::Layout;
pub use scores::Scores;
