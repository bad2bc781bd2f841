//! Puzzles of any game: setting one, the verdict on an attempt, and solving one.
//!
//! Exposing a mistake is dealt with here. Every other goal is handed to its game.

mod create;
mod describe;
mod solve;
mod verdict;

use gridstep_core::traits::TypedPuzzle;
use gridstep_games::ListedGame;

use crate::document::Puzzle;
pub use create::{Solvability, create, generate, verify};
pub use describe::{PuzzleDescription, describe};
pub use solve::{PuzzleSolution, solve};
pub use verdict::{objection, verdict};

/// A puzzle in its game's own types; `None` for a goal that is not the game's own.
fn typed_puzzle<'a, G: ListedGame>(puzzle: &'a Puzzle, start: &'a G) -> Option<TypedPuzzle<'a, G>> {
    let &(goal, _) = G::GOALS.iter().find(|(_, goal)| goal.id == puzzle.goal)?;
    Some(TypedPuzzle { goal, start, terms: &puzzle.terms })
}
