//! The games, a folder each, and the only list of them. Start reading at `pinball/board.rs` or `snake/play.rs`.
//!
//! `any/` holds what works on a case of any game: reading it, solving it, editing it and replaying it.
//! This crate knows nothing of links, lessons or students' programs.

mod any;
pub mod pinball;
pub mod snake;

pub use any::{ListedGame, generate, mistakes, solution, text, view};

// Each game comes with the types of its case, event, cause and edit. Links store a game by its position in this
// list, so new games go last.
any::list::games! {
    Pinball in pinball: Layout, PinballEvent, PinballCause, PinballEdit;
    Snake in snake: Setup, SnakeEvent, SnakeCause, SnakeEdit;
}
