//! A diagnosis for a program that its author has run on the telling inputs.

use serde::Serialize;

use super::judge::{numbers_in, outcome_of};
use crate::mistakes::diagnose::diagnose;
use crate::mistakes::traps;
use crate::traits::Outcome;
use crate::{Case, GameId, Mistakes, Problem};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Diagnosis {
    /// How many cases there are, and how many there was an outcome for.
    pub cases: u32,
    pub read: u32,
    /// The first case that went wrong, with its index.
    pub wrong: Option<(u32, Case)>,
    pub suspects: Vec<Mistakes>,
}

/// `outputs` has one text for each input. With `hangs`, the first numbered case without an answer never ended.
pub fn diagnose_outputs(game: GameId, outputs: &[String], hangs: bool) -> Result<Diagnosis, Problem> {
    let (mut observations, mut cases) = (Vec::new(), 0);
    for (input, output) in traps::telling_inputs(game).into_iter().zip(outputs) {
        let right: Vec<u32> = input.iter().map(Case::answer).collect::<Result<_, _>>()?;
        let numbers = numbers_in(game, output, &right);
        let missing = if game.cases().is_some() {
            hangs.then_some(Outcome::NeverEnds)
        } else {
            Some(Outcome::NoAnswer)
        };
        cases += input.len() as u32;
        observations.extend(
            input.into_iter().zip(numbers.iter().map(|number| outcome_of(Some(number))).chain(missing)),
        );
    }
    let wrong =
        (0..).zip(&observations).find(|(_, (case, seen))| case.answer().map(Outcome::Answer) != Ok(*seen));
    Ok(Diagnosis {
        cases,
        read: observations.len() as u32,
        wrong: wrong.map(|(index, (case, _))| (index, case.clone())),
        suspects: diagnose(game, &observations),
    })
}
