//! The answers to an input with how they come about: what `solve --json` and the library return.

use serde::Serialize;

use crate::games::{Cause, Listed, with_case};
use crate::scan::Note;
use crate::text::Reading;
use crate::traits::Solved;
use crate::{Case, GameId, Launch, Problem};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Report {
    pub game: GameId,
    pub cases: Vec<Solution>,
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Solution {
    pub answer: u32,
    /// In a game with launches: one that scores the answer, if any can be made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub launch: Option<Launch>,
    /// In any other: why it ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<Cause>,
    /// The answer that came with the input.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected: Option<u32>,
}

impl Report {
    pub fn new(Reading { document, notes, .. }: &Reading) -> Result<Self, Problem> {
        let mut cases: Vec<Solution> = document.cases.iter().map(solve).collect::<Result<_, _>>()?;
        for expected in &document.expected {
            cases[expected.case as usize].expected = Some(expected.answer);
        }
        Ok(Self { game: document.game, cases, notes: notes.clone() })
    }
}

fn solve(case: &Case) -> Result<Solution, Problem> {
    fn solve_own<G: Listed>(own: &G) -> Result<Solution, Problem> {
        let Solved { answer, scores, cause } = own.solve()?;
        let launch = scores.and_then(|scores| scores.best()).map(|(launch, _)| launch);
        Ok(Solution { answer, launch, cause: cause.map(G::any_cause), expected: None })
    }
    with_case!(case, own => solve_own(own))
}
