//! What there is to tell about a hunt's failure.

use serde::Serialize;

use super::judge::Fault;
use super::{Failure, Hunt};
use crate::games::with_case;
use crate::mistakes::diagnose::diagnose;
use crate::mistakes::{compare, is_quick};
use crate::text::{write_answers, write_like_judge};
use crate::traits::{Erring, Outcome};
use crate::{Case, Document, Mistakes, Phrase};

impl Hunt {
    /// A pattern in a failure that is no change of rule.
    fn clue(&self, cases: &[Case], fault: Fault) -> Option<Phrase> {
        let is_off_by = |by: i32| {
            let fits = |(case, seen): &(Case, Outcome)| {
                case.answer().ok().and_then(|right| right.checked_add_signed(by)).map(Outcome::Answer)
                    == Some(*seen)
            };
            self.observations.len() >= 5 && self.observations.iter().all(fits)
        };
        let (en, ko) = match cases {
            [_, _, ..] if self.is_minimal => (
                "It takes more than one case: something may be left over from the case before.",
                "케이스가 둘 이상일 때만 틀립니다. 케이스마다 변수를 초기화하는지 확인하세요.",
            ),
            _ if is_off_by(-1) => (
                "Every answer is 1 too small: is the last move counted?",
                "답이 항상 1 작습니다. 마지막 이동도 세었나요?",
            ),
            _ if is_off_by(1) => (
                "Every answer is 1 too large: where does the count start?",
                "답이 항상 1 큽니다. 초깃값을 확인해 보세요.",
            ),
            _ if fault == Fault::Crash && self.observations.is_empty() => (
                "It fails on every input. Does it read standard input, not a file, and allow a space at the end of a row?",
                "모든 입력에서 실패합니다. input.txt를 여는 줄이 남아 있지 않은지, 줄 끝의 공백을 처리하는지 확인하세요.",
            ),
            [case] if fault == Fault::Crash => return with_case!(case, own => own.crash_clue()),
            _ => return None,
        };
        Some(Phrase::new(en, ko))
    }

    /// What there is to tell about the failure, if one was found.
    pub fn finding(&self) -> Option<Finding> {
        let Failure { cases, fault, ran } = self.failure()?;
        let suspects = diagnose(self.game, &self.observations);
        let compared = suspects.first().zip(cases.first().filter(|case| cases.len() == 1 && is_quick(case)));
        let plain = Document { selected: fault.case() as u32, ..Document::new(self.game, cases.clone()) };
        Some(Finding {
            fault: *fault,
            headline: fault.headline(),
            input: write_like_judge(cases),
            expected: write_answers(cases),
            got: excerpt(&ran.output),
            errors: excerpt(&ran.errors),
            clue: self.clue(cases, *fault),
            document: compared
                .and_then(|(suspect, case)| compare::document(case, suspect).ok())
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
    pub headline: Phrase,
    pub input: String,
    pub expected: String,
    pub got: String,
    pub errors: String,
    pub clue: Option<Phrase>,
    pub suspects: Vec<Mistakes>,
    /// Opens the comparison with the likeliest suspect, or else just the input.
    #[cfg_attr(feature = "typescript", tsify(type = "Doc"))]
    pub document: Document,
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
