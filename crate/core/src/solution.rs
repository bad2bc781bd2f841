//! The answers to an input with how they come about: what `solve --json` and the library return.

use serde::Serialize;

use crate::game::Cause;
use crate::pinball::{Board, Launch, orbits};
use crate::text::{Note, Reading};
use crate::{Case, GameId, Problem, snake};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Report {
    pub game: GameId,
    pub cases: Vec<Solution>,
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Solution {
    pub answer: u32,
    /// Pinball: a launch that scores the answer, if any cell is empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub launch: Option<Launch>,
    /// Snake: what it crashed into.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<Cause>,
    /// The answer that came with the input.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected: Option<u32>,
}

impl Report {
    pub fn new(Reading { document, notes }: &Reading) -> Result<Self, Problem> {
        let mut cases: Vec<Solution> = document.cases.iter().map(solve).collect::<Result<_, _>>()?;
        for expected in &document.expected {
            cases[expected.case as usize].expected = Some(expected.answer);
        }
        Ok(Self { game: document.game, cases, notes: notes.clone() })
    }
}

fn solve(case: &Case) -> Result<Solution, Problem> {
    Ok(match case {
        Case::Pinball(layout) => {
            let (launch, score) = orbits::solve(&Board::new(layout)?).best().unzip();
            Solution { answer: score.unwrap_or(0), launch, ..Solution::default() }
        }
        Case::Snake(setup) => {
            let outcome = snake::solve(setup);
            Solution { answer: outcome.second, cause: Some(outcome.cause), ..Solution::default() }
        }
    })
}
