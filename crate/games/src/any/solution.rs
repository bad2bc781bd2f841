//! The answers to an input with their details. This is what `solve --json` and the library return.

use gridstep_core::scan::Note;
use gridstep_core::traits::Solved;
use gridstep_core::{InputError, Launch};
use serde::Serialize;

use crate::text::{Input, write_answer};
use crate::{Case, Cause, GameId, ListedGame, with_case};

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
    /// The first number of the output.
    pub answer: i64,
    /// The judge's exact text for this case.
    pub output: String,
    /// In a game with launches, a launch that scores the answer, if the board has any valid launch.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub launch: Option<Launch>,
    /// In a game without launches, why the game ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<Cause>,
    /// The answer that came with the input.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected: Option<i64>,
}

impl Report {
    pub fn new(input: &Input, notes: Vec<Note>) -> Result<Self, InputError> {
        let mut cases: Vec<Solution> = input.cases.iter().enumerate().map(solve).collect::<Result<_, _>>()?;
        for expected in &input.expected {
            cases[expected.case as usize].expected = Some(expected.answer);
        }
        Ok(Self { game: input.game, cases, notes })
    }
}

fn solve((index, case): (usize, &Case)) -> Result<Solution, InputError> {
    fn solve_typed<G: ListedGame>(typed: &G, index: usize) -> Result<Solution, InputError> {
        let Solved { output, scores, cause } = typed.solve()?;
        let launch = scores.and_then(|scores| scores.best()).map(|(launch, _)| launch);
        let (answer, output) = (output[0], write_answer(G::ID, index, &output));
        Ok(Solution { answer, output, launch, cause: cause.map(G::any_cause), expected: None })
    }
    with_case!(case, typed => solve_typed(typed, index))
}
