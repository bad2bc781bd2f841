//! What there is to tell about a failure.

use serde::Serialize;

use super::clue::clue;
use super::judge::{Ending, Fault, Ran};
use super::record::{Failure, Record};
use crate::mistakes::diagnose::Diagnosis;
use crate::mistakes::{compare, first_wrong, is_quick};
use crate::phrase::phrase;
use crate::text::{write_answers, write_like_judge};
use crate::{Document, Phrase};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Finding {
    pub fault: Fault,
    /// For a wrong number, with that number and the right one.
    pub headline: Phrase,
    pub input: String,
    pub expected: String,
    pub got: String,
    pub errors: String,
    pub clue: Option<Phrase>,
    pub diagnosis: Diagnosis,
    /// Opens the comparison with the likeliest suspect, or else just the input.
    #[serde(skip)]
    pub document: Document,
}

impl Finding {
    pub fn new(record: &Record, failure: &Failure) -> Self {
        let Failure { cases, fault, .. } = failure;
        let diagnosis = record.diagnose();
        let shows = |suspect: &_| cases.iter().all(is_quick) && first_wrong(cases, suspect).is_some();
        let compared = diagnosis.suspects.first().filter(|suspect| shows(suspect));
        let plain = Document { selected: fault.case() as u32, ..Document::new(record.game, cases.clone()) };
        Self {
            fault: *fault,
            headline: headline(failure),
            input: write_like_judge(cases),
            expected: write_answers(cases),
            got: failure.got.clone(),
            errors: failure.errors.clone(),
            clue: clue(record, failure, !diagnosis.suspects.is_empty()),
            document: compared.and_then(|suspect| compare::document(cases, suspect).ok()).unwrap_or(plain),
            diagnosis,
        }
    }

    /// The run that failed, as far as it has been kept.
    pub fn ran(&self) -> Ran {
        let ending = match self.fault {
            Fault::Timeout => Ending::TimedOut,
            Fault::TooMuchOutput => Ending::Flooded,
            Fault::Crash => Ending::Crashed,
            _ => Ending::Finished,
        };
        Ran { ending, output: self.got.clone(), errors: self.errors.clone(), milliseconds: 0 }
    }
}

fn headline(Failure { cases, fault, number, .. }: &Failure) -> Phrase {
    let (&Fault::WrongNumber { case }, Some(theirs)) = (fault, number) else {
        return fault.headline();
    };
    let (right, place) = (cases[fault.case()].answer().unwrap_or(0), case + 1);
    if cases.len() == 1 {
        phrase!("Wrong answer: {theirs}, should be {right}.", "틀렸습니다: 출력 {theirs}, 정답 {right}")
    } else {
        phrase!(
            "Wrong answer to case {place}: {theirs}, should be {right}.",
            "틀렸습니다: {place}번 케이스의 출력 {theirs}, 정답 {right}"
        )
    }
}
