//! Everything that is reported about a failure: its input, the outputs, a clue and the diagnosis.

use gridstep_core::{Phrase, phrase};
use gridstep_games::mistakes::compare::ComparisonView;
use gridstep_games::mistakes::{first_wrong, is_quick, skips_launches};
use gridstep_games::text::{write_answers, write_like_judge};
use serde::Serialize;

use super::clue::clue;
use super::judge::{Ending, Fault, RunResult, numbers_in};
use super::record::{Failure, RunRecord, answers};
use crate::diagnosis::{Diagnosis, Guess};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Finding {
    pub fault: Fault,
    /// A one-line summary. For a wrong answer it gives the program's number and the right one.
    pub headline: Phrase,
    pub input: String,
    pub expected: String,
    pub got: String,
    pub errors: String,
    pub clue: Option<Phrase>,
    pub diagnosis: Diagnosis,
    /// What the link opens: the right game beside the diagnosed mistake, or only the input if there is none to show.
    #[serde(skip)]
    pub view: ComparisonView,
}

impl Finding {
    pub fn new(record: &RunRecord, failure: &Failure) -> Self {
        let Failure { cases, fault, .. } = failure;
        let diagnosis = record.diagnose();
        let shows = |suspect: &_| cases.iter().all(is_quick) && first_wrong(cases, suspect).is_some();
        let compared = diagnosis.suspects.first().filter(|suspect| shows(suspect));
        let plain = ComparisonView::of_case(record.game, cases, case_at_fault(record, failure) as u32);
        Self {
            fault: *fault,
            headline: headline(failure),
            input: write_like_judge(cases),
            expected: write_answers(cases),
            got: failure.got.clone(),
            errors: failure.errors.clone(),
            clue: clue(record, failure, !diagnosis.suspects.is_empty()),
            view: compared
                .and_then(|suspect| ComparisonView::at_first_difference(cases, suspect).ok())
                .unwrap_or(plain),
            diagnosis,
        }
    }

    /// Turns a diagnosis of skipped launches into a guess. Call this when the program was seen to play a best launch.
    /// Skipping that launch and losing its points give the same answers, so the diagnosis cannot tell the two apart.
    pub fn doubt_skipped_launch(&mut self) {
        let Diagnosis { suspects, compared, .. } = self.diagnosis.clone();
        let game = self.view.game;
        if suspects.first().is_some_and(|set| set.iter().all(|mistake| skips_launches(game, mistake))) {
            let doubt = phrase!(
                "This mistake explains all {compared} results that were compared, but your program seems to try that launch and then lose its points.",
                "이 실수로 비교한 결과 {compared}개가 모두 설명되지만, 내 코드는 그 발사를 건너뛰지 않고 점수만 놓치는 것으로 보입니다."
            );
            let guess = Some(Guess { suspects, explained: compared, doubt });
            self.diagnosis = Diagnosis { suspects: Vec::new(), guess, compared };
            self.show_case_alone(self.view.selected);
        }
    }

    /// Makes the view show one of its cases, with no mistake played beside it.
    pub fn show_case_alone(&mut self, selected: u32) {
        self.view = ComparisonView::of_case(self.view.game, &self.view.cases, selected);
    }

    /// Rebuilds the result of the failing run. Its output and errors may be excerpts, and its time is not kept.
    pub fn run_result(&self) -> RunResult {
        let ending = match self.fault {
            Fault::Timeout => Ending::TimedOut,
            Fault::TooMuchOutput => Ending::Flooded,
            Fault::Crash => Ending::Crashed,
            _ => Ending::Finished,
        };
        RunResult { ending, output: self.got.clone(), errors: self.errors.clone(), milliseconds: 0 }
    }
}

/// Returns the index of the case to show. For a program that did not finish, it is the first case without an answer.
fn case_at_fault(record: &RunRecord, Failure { cases, fault, got, .. }: &Failure) -> usize {
    match fault {
        Fault::Crash | Fault::Timeout | Fault::NoAnswer => {
            numbers_in(record.game, got, &answers(cases)).len().min(cases.len() - 1)
        }
        _ => fault.case(),
    }
}

fn headline(Failure { cases, fault, printed, .. }: &Failure) -> Phrase {
    let (&Fault::WrongNumber { case }, Some(theirs)) = (fault, printed) else {
        return fault.headline();
    };
    let (theirs, right, place) =
        (theirs.phrase().en, cases[fault.case()].right_outcome().phrase().en, case + 1);
    if cases.len() == 1 {
        phrase!(
            "Wrong answer: your program prints {theirs}, but the answer is {right}.",
            "틀렸습니다: 출력 {theirs}, 정답 {right}"
        )
    } else {
        phrase!(
            "Wrong answer in case {place}: your program prints {theirs}, but the answer is {right}.",
            "틀렸습니다: {place}번 케이스의 출력 {theirs}, 정답 {right}"
        )
    }
}
