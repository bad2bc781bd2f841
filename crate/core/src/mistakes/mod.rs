//! Common mistakes as changes to the rules.
//!
//! Each game has one interpreter that plays with any set of mistakes, so that the true step functions
//! stay short and fast. Tests hold the two equal when the set is empty.

mod catalogue;
pub mod compare;
pub mod diagnose;
mod pinball;
mod snake;
pub mod traps;

use serde::{Deserialize, Serialize};

pub use catalogue::{Mistake, Mistakes};

use crate::{Case, Problem};

/// What a program does with one case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Answer(u32),
    NoAnswer,
    NeverEnds,
}

/// What a program with these mistakes does. For Pinball that means playing every launch.
pub fn outcome(case: &Case, mistakes: Mistakes) -> Result<Outcome, Problem> {
    Ok(match case {
        Case::Pinball(layout) => pinball::Rules::new(layout, mistakes)?.outcome().0,
        Case::Snake(setup) => snake::Interpreter::new(setup, mistakes).outcome(),
    })
}
