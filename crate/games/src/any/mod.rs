//! What works on a case of any game. It uses the core's traits and the list of games, and names no game.

mod case;
pub mod generate;
pub(crate) mod list;
pub mod mistakes;
mod packed;
pub mod solution;
pub mod text;
pub mod view;

pub use case::ListedGame;
