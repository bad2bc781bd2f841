//! The traits that every game has. The type that implements them is the game's test case. A new game gets all of them
//! from [`crate::problem::Problem`], and implements them by hand only if it needs a reader or drawing of its own.
//!
//! All shared code is written against these traits, and so never names a game. A game may leave out any member that has
//! a default.

mod describing;
mod displaying;
mod editing;
mod extras;
mod following;
mod mistakes;
mod moving_piece;
mod notation;
mod puzzles;
mod rules;
mod testing;

pub use describing::{StepDescription, StepFacts};
pub use displaying::{Displaying, Pictures, Workload};
pub use editing::Editing;
pub use extras::{Extras, Plan, SolverMethod, SolverRun};
pub use following::{Following, Paths, Stride};
pub use mistakes::{CaseOutcome, CommonMistakes, MistakeEntry, Preset};
pub use moving_piece::MovingPiece;
pub use notation::{Likelihood, Meaning, Notation, Packing};
pub use puzzles::{
    Attempt, BestAttempt, Goal, GoalKind, PuzzleDraft, PuzzleTerms, PuzzleVerdict, Puzzles, TypedPuzzle,
};
pub use rules::{NoCause, Rules, Solved};
pub use testing::{Generating, Programs, Shrinking, chunks, halvings};

/// A type that implements all of the traits is a game.
pub trait Game:
    Notation
    + Packing
    + Editing
    + Displaying
    + Generating
    + Shrinking
    + Programs
    + CommonMistakes
    + Following
    + Puzzles
    + Extras
{
}
