//! Puzzles of any game: setting one, the verdict on an attempt, and solving one.
//!
//! Exposing a mistake is dealt with here. Every other goal is handed to its game.

mod brief;
mod set;
mod solve;
mod verdict;

use gridstep_core::traits::Posed;
use gridstep_games::Listed;

use crate::document::Puzzle;
pub use brief::{Brief, brief};
pub use set::{Vetting, invent, pose, vet};
pub use solve::{Solving, solve};
pub use verdict::{objection, verdict};

/// A puzzle in its game's own types; `None` for a goal that is not the game's own.
fn posed<'a, G: Listed>(puzzle: &'a Puzzle, start: &'a G) -> Option<Posed<'a, G>> {
    let &(goal, _) = G::GOALS.iter().find(|(_, goal)| goal.id == puzzle.goal)?;
    Some(Posed { goal, start, terms: &puzzle.terms })
}
