//! What every game is built from: the grid, the tokeniser for inputs, [`frames`], errors, and the [`traits`] that all
//! shared code is written against. To add a game, implement [`problem::Problem`], which supplies all of those traits.
//!
//! This crate knows no game by name. It does no I/O and reads no clock.

pub mod budget;
pub mod bytes;
pub mod declaration;
pub mod error;
pub mod frames;
pub mod grid;
pub mod item;
pub mod limits;
pub mod mistake_set;
pub mod phrase;
pub mod play;
pub mod problem;
pub mod random;
pub mod scan;
pub mod scores;
pub mod timeline;
pub mod traits;

pub use error::InputError;
pub use grid::{Direction, Launch, Point, Side, Size};
pub use mistake_set::Mistakes;
pub use phrase::Phrase;
pub use play::Play;
