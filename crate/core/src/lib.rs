//! Every rule of gridstep, once: the games, their solvers, the text reader and the link format.
//!
//! The crate does no I/O and reads no clock. It has three layers, and none uses one above it:
//!
//! 1. what a game is built from, up to the [`traits`] that it implements,
//! 2. the [`games`], a folder each. Start reading there,
//! 3. what is written once for all of them, from [`document`] on.
//!
//! It serves the command line and the WebAssembly modules of this workspace and is not published.

pub mod budget;
pub mod bytes;
pub mod csv;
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

pub mod games;

pub mod document;
pub mod follow;
pub mod generate;
pub mod homework;
pub mod hunt;
pub mod link;
pub mod mistakes;
pub mod program;
pub mod puzzle;
pub mod shrink;
pub mod solution;
pub mod text;
pub mod view;

pub use document::Document;
pub use games::{Case, GameId};
pub use grid::{Direction, Launch, Point, Side};
pub use mistake_set::Mistakes;
pub use phrase::Phrase;
pub use play::Play;
pub use problem::Problem;
