//! What there is to tell about a hunt's failure.

use serde::Serialize;

use super::judge::Fault;
use super::{Failure, Hunt};
use crate::mistakes::diagnose::diagnose;
use crate::mistakes::{Mistakes, Outcome, compare};
use crate::text::{write_answers, write_like_judge};
use crate::{Case, Document};

impl Hunt {
    fn clue(&self, cases: &[Case], fault: Fault) -> Option<Clue> {
        let is_off_by = |by: i32| {
            let fits = |(case, seen): &(Case, Outcome)| {
                case.answer().ok().and_then(|right| right.checked_add_signed(by)).map(Outcome::Answer)
                    == Some(*seen)
            };
            self.observations.len() >= 5 && self.observations.iter().all(fits)
        };
        match cases {
            [_, _, ..] if self.is_minimal => Some(Clue::EarlierCase),
            _ if is_off_by(-1) => Some(Clue::OneTooSmall),
            _ if is_off_by(1) => Some(Clue::OneTooLarge),
            _ if fault == Fault::Crash && self.observations.is_empty() => Some(Clue::EveryInput),
            [Case::Snake(setup)]
                if fault == Fault::Crash
                    && setup.turns().last().map(|turn| turn.second) < cases[0].answer().ok()
                    && setup.size() < 10
                    && setup.apples().is_empty() =>
            {
                Some(Clue::AfterLastTurn)
            }
            _ => None,
        }
    }

    /// What there is to tell about the failure, if one was found.
    pub fn finding(&self) -> Option<Finding> {
        let Failure { cases, fault, ran } = self.failure()?;
        let suspects = diagnose(self.game, &self.observations);
        let compared =
            suspects.first().zip(cases.first().filter(|case| cases.len() == 1 && case.size() <= 30));
        let plain = Document { selected: fault.case() as u32, ..Document::new(self.game, cases.clone()) };
        Some(Finding {
            fault: *fault,
            input: write_like_judge(cases),
            expected: write_answers(cases),
            got: excerpt(&ran.output),
            errors: excerpt(&ran.errors),
            clue: self.clue(cases, *fault),
            document: compared
                .and_then(|(&suspect, case)| compare::document(case, suspect).ok())
                .unwrap_or(plain),
            suspects,
        })
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Finding {
    pub fault: Fault,
    pub input: String,
    pub expected: String,
    pub got: String,
    pub errors: String,
    pub clue: Option<Clue>,
    pub suspects: Vec<Mistakes>,
    /// Opens the comparison with the likeliest suspect, or else just the input.
    #[cfg_attr(feature = "typescript", tsify(type = "Doc"))]
    pub document: Document,
}

/// A pattern in a failure that is no change of rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Clue {
    /// Each case passes alone, which points at state kept from one to the next.
    EarlierCase,
    OneTooSmall,
    OneTooLarge,
    /// The program crashed on every input.
    EveryInput,
    /// The smallest crash needs no apple, and the game outlasts its turns.
    AfterLastTurn,
}

/// The start and the end of a long output: an error is named at one of them.
fn excerpt(text: &str) -> String {
    const KEPT: usize = 1_000;
    let boundary =
        |from: usize| (from..text.len()).find(|&at| text.is_char_boundary(at)).unwrap_or(text.len());
    match text.len().checked_sub(KEPT).filter(|&tail| tail > KEPT) {
        Some(tail) => format!("{}\n…\n{}", &text[..boundary(KEPT)], &text[boundary(tail)..]),
        None => text.into(),
    }
}
