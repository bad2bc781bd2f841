//! What a game supplies, in small parts. The type that implements them is the game's test case.
//!
//! All else in the crate is written against these. A member with a default is one that a game may do without.

mod describing;
mod editing;
mod erring;
mod extras;
mod following;
mod notation;
mod puzzles;
mod rules;
mod showing;
mod testing;

pub use describing::{Describing, StepDescription, StepFacts};
pub use editing::Editing;
pub use erring::{Entry, Erring, Outcome, Preset};
pub use extras::{Extras, Method, Plan, Walk};
pub use following::{Following, Stride};
pub use notation::{Likelihood, Meaning, Notation, Packing};
pub use puzzles::{Aim, Attempt, Best, Draft, Goal, Posed, Puzzles, Terms, Verdict};
pub use rules::{Rules, Solved};
pub use showing::{Line, Showing, Value, Weight};
pub use testing::{Generating, Programs, Shrinking, chunks, halvings};

/// A whole game.
pub trait Game:
    Notation
    + Packing
    + Editing
    + Showing
    + Describing
    + Generating
    + Shrinking
    + Programs
    + Erring
    + Following
    + Puzzles
    + Extras
{
}
