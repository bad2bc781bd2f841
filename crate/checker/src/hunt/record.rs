//! Collects the results of all runs of a program, whether they come from a hunt, a Java kit or a check by hand.

use gridstep_core::Size;
use gridstep_core::traits::CaseOutcome;
use gridstep_games::text::write_like_judge;
use gridstep_games::{Case, GameId};

use super::judge::{Ending, Fault, RunResult, is_out_of_memory, judge};
use crate::diagnosis::evidence::Observation;
use crate::diagnosis::{Diagnosis, diagnose};

/// Boards up to this size count as small. No path on them is deep enough to overflow a stack, and no program needs long
/// for them.
const MAX_SMALL_SIZE: u16 = 10;

pub fn is_small(cases: &[Case]) -> bool {
    cases.iter().all(|case| case.size() <= MAX_SMALL_SIZE)
}

/// All the numbers of the right output for an input.
pub fn answers(cases: &[Case]) -> Vec<i64> {
    cases.iter().flat_map(|case| case.output().unwrap_or(vec![0])).collect()
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub cases: Vec<Case>,
    pub fault: Fault,
    /// The numbers that the program printed for the case at fault, if it printed any.
    pub printed: Option<CaseOutcome>,
    /// Excerpts of the program's standard output and standard error.
    pub got: String,
    pub errors: String,
}

/// Orders failures so that the most instructive one is the least. The fields are compared in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct FailureRank {
    pub is_large: bool,
    /// See [`Fault::rank`].
    pub fault_rank: u8,
    pub input_bytes: usize,
}

impl Failure {
    /// Whether the two failures may have the same cause. A timeout is like running out of memory, because an endless
    /// loop that allocates can reach either limit first.
    pub fn is_like(&self, other: &Self) -> bool {
        let is_endless = |each: &Self| each.fault == Fault::Timeout || is_out_of_memory(&each.errors);
        self.fault.is_like(other.fault) || is_endless(self) && is_endless(other)
    }

    pub fn rank(&self) -> FailureRank {
        FailureRank {
            is_large: !is_small(&self.cases),
            fault_rank: self.fault.rank(),
            input_bytes: write_like_judge(&self.cases).len(),
        }
    }
}

#[derive(Clone)]
pub struct RunRecord {
    pub game: GameId,
    observations: Vec<Observation>,
    /// Each input that failed, and how.
    pub(super) failed: Vec<(Vec<Case>, Fault)>,
    pub(super) passed: u32,
    /// The size of the largest board that the program got right.
    pub largest: Size,
    pub cases_tried: u32,
    /// How many large inputs overflowed the browser's stack. These do not count against the program.
    pub too_deep: u32,
    /// How many failures did not happen again when their input was rerun.
    pub unrepeated: u32,
    /// Another game whose input the program got right, which suggests that it was written for that game.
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
            largest: Size::default(),
            cases_tried: 0,
            too_deep: 0,
            unrepeated: 0,
            other_game_solved: None,
        }
    }

    /// Judges a run and records it, replacing any earlier result for the same input. Returns `None` if the run does not
    /// count as a failure.
    pub fn add(&mut self, cases: Vec<Case>, result: &RunResult) -> Option<Failure> {
        if result.ending == Ending::TooDeep && !is_small(&cases) {
            self.too_deep += 1;
            return None;
        }
        let game = cases.first()?.game();
        let (fault, mut seen) = judge(game, &answers(&cases), result);
        if game != self.game {
            self.other_game_solved = self.other_game_solved.or(fault.is_none().then_some(game));
            return None;
        }
        if fault == Some(Fault::Crash) && runs_away(&cases, result) {
            seen = vec![CaseOutcome::NeverEnds];
        }
        let printed = fault
            .and_then(|fault| seen.get(fault.case()))
            .filter(|seen| matches!(seen, CaseOutcome::Answer(_) | CaseOutcome::Numbers(_)))
            .cloned();
        self.failed.retain(|(failed, _)| *failed != cases);
        self.observe(Observation { cases: cases.clone(), seen });
        let Some(fault) = fault else {
            self.passed += 1;
            let sizes = cases.iter().map(Case::dimensions).chain([self.largest]);
            self.largest = sizes.max_by_key(|size| size.area()).unwrap_or_default();
            return None;
        };
        self.failed.push((cases.clone(), fault));
        Some(Failure { cases, fault, printed, got: excerpt(&result.output), errors: excerpt(&result.errors) })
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

/// Shortens a long output to its start and its end, which is where error messages appear.
pub fn excerpt(text: &str) -> String {
    /// The bytes kept at each end: enough for an error message, and few enough to show in a report.
    const KEPT: usize = 1_000;
    let boundary =
        |from: usize| (from..text.len()).find(|&at| text.is_char_boundary(at)).unwrap_or(text.len());
    match text.len().checked_sub(KEPT).filter(|&tail| tail > KEPT) {
        Some(tail) => format!("{}\n…\n{}", &text[..boundary(KEPT)], &text[boundary(tail)..]),
        None => text.into(),
    }
}

/// Whether the program ran out of stack or memory on a small board, which is taken to be an endless loop.
pub(crate) fn runs_away(input: &[Case], result: &RunResult) -> bool {
    is_small(input) && (result.overflows_stack() || is_out_of_memory(&result.errors))
}
