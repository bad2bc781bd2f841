//! Puzzles of any game: creating one, judging an attempt, and solving one.
//!
//! "Change some cells" and "Expose a mistake" are implemented here. Every other goal is passed to its game, whose rules
//! this folder must not know.

mod change;
mod change_search;
mod create;
mod describe;
mod solve;
mod verdict;

use gridstep_core::traits::TypedPuzzle;
use gridstep_games::ListedGame;

use crate::document::Puzzle;
pub use change::{changed_cells, from_solution};
pub use create::{Solvability, create, generate, verify};
pub use describe::{PuzzleDescription, describe};
pub use solve::{PuzzleSolution, solve};
pub use verdict::{objection, verdict};

/// Converts a puzzle to its game's own types. Returns `None` if the goal is not one of the game's own.
fn typed_puzzle<'a, G: ListedGame>(puzzle: &'a Puzzle, start: &'a G) -> Option<TypedPuzzle<'a, G>> {
    let &(goal, _) = G::GOALS.iter().find(|(_, goal)| goal.id == puzzle.goal)?;
    Some(TypedPuzzle { goal, start, terms: &puzzle.terms })
}
