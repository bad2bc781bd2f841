//! The games, a folder each, and the only list of them. Start reading at `vacuum/mod.rs`.
//!
//! `any/` holds what works on a case of any game: reading it, solving it, editing it and replaying it.
//! This crate knows nothing of links, lessons or students' programs.

mod any;

pub use any::{ListedGame, generate, mistakes, solution, text, view};

// Each line declares a game's folder. Links store a game by its position in this list, so new games go last. A game
// that implements the traits by hand also names the types of its case, event, cause and edit.
any::list::games! {
    Pinball in pinball: Layout, PinballEvent, PinballCause, PinballEdit;
    Snake in snake: Setup, SnakeEvent, SnakeCause, SnakeEdit;
    Vacuum in vacuum;
    Dust in dust;
    Maze in maze;
    Houses in houses;
    Tomatoes in tomatoes;
    Breakwall in breakwall;
    Population in population;
    Shark in shark;
    Virus in virus;
    Tiles in tiles;
}
