//! All that has been seen of a program, however it was run.

use gridstep_core::traits::CaseOutcome;
use gridstep_games::text::write_like_judge;
use gridstep_games::{Case, GameId};

use super::judge::{Ending, Fault, RunResult, is_out_of_memory, judge};
use crate::diagnosis::evidence::Observation;
use crate::diagnosis::{Diagnosis, diagnose};

/// No path on such a board is deep enough to overflow a stack, and no program needs long for it.
const SMALL: u16 = 10;

pub fn is_small(cases: &[Case]) -> bool {
    cases.iter().all(|case| case.size() <= SMALL)
}

pub fn answers(cases: &[Case]) -> Vec<u32> {
    cases.iter().map(|case| case.answer().unwrap_or(0)).collect()
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub cases: Vec<Case>,
    pub fault: Fault,
    /// The number printed for the case at fault.
    pub number: Option<u32>,
    /// Excerpts of the output and the errors.
    pub got: String,
    pub errors: String,
}

impl Failure {
    /// Whether the two may be one fault. An endless loop that keeps what it makes meets either limit first.
    pub fn is_like(&self, other: &Self) -> bool {
        let is_endless = |each: &Self| each.fault == Fault::Timeout || is_out_of_memory(&each.errors);
        self.fault.is_like(other.fault) || is_endless(self) && is_endless(other)
    }

    /// Lower is more instructive: on small boards first, then by the kind of fault, then by length.
    pub fn rank(&self) -> (bool, u8, usize) {
        (!is_small(&self.cases), self.fault.rank(), write_like_judge(&self.cases).len())
    }
}

#[derive(Clone)]
pub struct RunRecord {
    pub game: GameId,
    observations: Vec<Observation>,
    /// Each input that failed, and how.
    pub(super) failed: Vec<(Vec<Case>, Fault)>,
    pub(super) passed: u32,
    /// The size of the largest board that was answered rightly.
    pub largest: u16,
    pub cases_tried: u32,
    /// Inputs on which the browser's stack ran out, which is no fault of the program's.
    pub too_deep: u32,
    /// Failures that did not happen again.
    pub unrepeated: u32,
    /// Another game, whose input the program has answered rightly.
    pub(super) other_game_solved: Option<GameId>,
}

impl RunRecord {
    pub fn new(game: GameId) -> Self {
        let (observations, failed) = (Vec::new(), Vec::new());
        Self {
            game,
            observations,
            failed,
            passed: 0,
            largest: 0,
            cases_tried: 0,
            too_deep: 0,
            unrepeated: 0,
            other_game_solved: None,
        }
    }

    /// Judges a run, and keeps what it shows in place of what the same input showed before.
    pub fn add(&mut self, cases: Vec<Case>, ran: &RunResult) -> Option<Failure> {
        if ran.ending == Ending::TooDeep && !is_small(&cases) {
            self.too_deep += 1;
            return None;
        }
        let game = cases.first()?.game();
        let (fault, mut seen) = judge(game, &answers(&cases), ran);
        if game != self.game {
            self.other_game_solved = self.other_game_solved.or(fault.is_none().then_some(game));
            return None;
        }
        if fault == Some(Fault::Crash) && runs_away(&cases, ran) {
            seen = vec![CaseOutcome::NeverEnds];
        }
        let number = fault.and_then(|fault| match seen.get(fault.case()) {
            Some(&CaseOutcome::Answer(number)) => Some(number),
            _ => None,
        });
        self.failed.retain(|(failed, _)| *failed != cases);
        self.observe(Observation { cases: cases.clone(), seen });
        let Some(fault) = fault else {
            self.passed += 1;
            self.largest = cases.iter().map(Case::size).fold(self.largest, u16::max);
            return None;
        };
        self.failed.push((cases.clone(), fault));
        Some(Failure { cases, fault, number, got: excerpt(&ran.output), errors: excerpt(&ran.errors) })
    }

    fn observe(&mut self, observation: Observation) {
        self.observations.retain(|other| other.cases != observation.cases);
        if observation.is_usable() && !observation.seen.is_empty() {
            self.observations.push(observation);
        }
    }

    pub(super) fn observations(&self) -> &[Observation] {
        &self.observations
    }

    pub(super) fn diagnose(&self) -> Diagnosis {
        diagnose(self.game, &self.observations)
    }
}

/// The start and the end of a long output: an error is named at one of them.
pub fn excerpt(text: &str) -> String {
    const KEPT: usize = 1_000;
    let boundary =
        |from: usize| (from..text.len()).find(|&at| text.is_char_boundary(at)).unwrap_or(text.len());
    match text.len().checked_sub(KEPT).filter(|&tail| tail > KEPT) {
        Some(tail) => format!("{}\n…\n{}", &text[..boundary(KEPT)], &text[boundary(tail)..]),
        None => text.into(),
    }
}

/// To use up the stack or the memory on a small board is an endless loop by other means.
pub(crate) fn runs_away(input: &[Case], ran: &RunResult) -> bool {
    is_small(input) && (ran.overflows_stack() || is_out_of_memory(&ran.errors))
}
