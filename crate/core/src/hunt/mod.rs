//! Finding an input on which somebody's program fails, and making it small.
//!
//! A [`Hunt`] runs nothing and reads no clock. Its driver, the command line or the page, asks it for
//! trials, runs them, reports back, and tells it when a phase's time is up.

pub mod by_hand;
mod finding;
pub mod judge;
pub mod log;

use serde::Serialize;

use crate::generate::{Generator, work};
use crate::mistakes::traps;
use crate::shrink::Shrinker;
use crate::text::write_like_judge;
use crate::traits::Outcome;
use crate::{Case, GameId};
pub use finding::Finding;
use judge::{Fault, Ran, judge};

/// A slow interpreter's pace on the plain solution, for time limits.
const STEPS_PER_MILLISECOND: u32 = 400;
/// No trial is made that the plain solution needs more steps for.
const MOST_WORK: u32 = 5_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// The trap cases, then generated ones.
    Search,
    Shrink,
    /// The shrunk input once more, with the full time limit.
    Confirm,
    Done,
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub cases: Vec<Case>,
    pub input: String,
    pub milliseconds: u32,
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub cases: Vec<Case>,
    pub fault: Fault,
    pub ran: Ran,
}

impl Failure {
    /// Lower is more instructive: on small boards first, then by the kind of fault.
    fn rank(&self) -> (bool, u8) {
        (self.cases.iter().any(|case| case.size() > 10), self.fault.rank())
    }
}

pub struct Hunt {
    game: GameId,
    phase: Phase,
    time_limit: u32,
    /// Last first.
    traps: Vec<Case>,
    generator: Generator,
    shrinker: Shrinker,
    /// The failure as it was found, and as small as it has become.
    failure: Option<(Failure, Failure)>,
    observations: Vec<(Case, Outcome)>,
    /// The longest that the program has taken on a small input that it finished.
    pace: Option<u32>,
    pub cases_tried: u32,
    /// Whether shrinking ran out of things to remove, rather than of time.
    pub is_minimal: bool,
}

impl Hunt {
    /// `time_limit` is in milliseconds, for a small input.
    pub fn new(game: GameId, seed: u64, time_limit: u32) -> Self {
        Self {
            game,
            phase: Phase::Search,
            time_limit,
            traps: traps::all(game).into_iter().rev().collect(),
            generator: Generator::new(game, seed),
            shrinker: Shrinker::default(),
            failure: None,
            observations: Vec::new(),
            pace: None,
            cases_tried: 0,
            is_minimal: false,
        }
    }

    pub fn game(&self) -> GameId {
        self.game
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref().map(|(_, smallest)| smallest)
    }

    /// Moves on to the next phase, as when this one's time is up.
    pub fn end_phase(&mut self) {
        self.phase = match (self.phase, &self.failure) {
            (Phase::Search, Some((found, _))) => {
                self.shrinker = Shrinker::new(found.cases.clone(), found.fault.case());
                Phase::Shrink
            }
            (Phase::Shrink, Some((found, smallest)))
                if found.cases != smallest.cases || found.fault == Fault::Timeout =>
            {
                Phase::Confirm
            }
            _ => Phase::Done,
        };
    }

    /// Up to `count` trials, which may run at the same time. With none, the phase has changed.
    pub fn trials(&mut self, count: usize) -> Vec<Trial> {
        // All the traps are tried even after a failure, since the diagnosis rests on them.
        let inputs: Vec<Vec<Case>> = match (self.phase, self.failure()) {
            (Phase::Search, _) if !self.traps.is_empty() => {
                (0..count).map_while(|_| Some(vec![self.traps.pop()?])).collect()
            }
            (Phase::Search, None) => self.generator.by_ref().take(count).collect(),
            (Phase::Shrink, _) => {
                self.shrinker.by_ref().filter(|cases| total_work(cases) <= MOST_WORK).take(count).collect()
            }
            (Phase::Confirm, Some(smallest)) => vec![smallest.cases.clone()],
            _ => Vec::new(),
        };
        if inputs.is_empty() {
            self.is_minimal |= self.phase == Phase::Shrink;
            self.end_phase();
        }
        inputs.into_iter().map(|cases| self.trial(cases)).collect()
    }

    fn trial(&self, cases: Vec<Case>) -> Trial {
        // Once a failure is known, waiting out the full limit on each endless loop would use up the budget.
        let is_hurried = self.failure.is_some() && self.phase != Phase::Confirm;
        let hurried =
            self.pace.map_or(self.time_limit / 2, |pace| (150 + 3 * pace).max(self.time_limit / 20));
        let base = if is_hurried { hurried.min(self.time_limit) } else { self.time_limit };
        let milliseconds = base.saturating_add(total_work(&cases) / STEPS_PER_MILLISECOND);
        Trial { input: write_like_judge(&cases), cases, milliseconds }
    }

    /// Takes the results of the latest trials, in their order.
    pub fn report(&mut self, results: impl IntoIterator<Item = (Trial, Ran)>) {
        let mut has_shrunk = false;
        for (Trial { cases, .. }, ran) in results {
            let (fault, outcomes) = judge(self.game, &answers(&cases), &ran);
            self.observe(&cases, &outcomes, &ran);
            let failure = fault.map(|fault| Failure { cases, fault, ran });
            match (self.phase, failure, &mut self.failure) {
                (Phase::Search, Some(failure), Some((known, _))) if known.rank() <= failure.rank() => {}
                (Phase::Search, Some(failure), known) => *known = Some((failure.clone(), failure)),
                (Phase::Shrink, Some(failure), Some((_, smallest)))
                    if !has_shrunk && failure.fault.is_like(smallest.fault) =>
                {
                    self.shrinker.accept(failure.cases.clone());
                    (*smallest, has_shrunk) = (failure, true);
                }
                (Phase::Confirm, None, Some((found, smallest))) => {
                    (*smallest, self.is_minimal) = (found.clone(), false);
                }
                (Phase::Confirm, Some(failure), Some((_, smallest))) => *smallest = failure,
                _ => {}
            }
        }
        if self.phase == Phase::Confirm {
            self.end_phase();
        }
    }

    fn observe(&mut self, cases: &[Case], outcomes: &[Outcome], ran: &Ran) {
        const MOST_OBSERVATIONS: usize = 150;
        if self.phase == Phase::Search {
            self.cases_tried += cases.len() as u32;
        }
        // Only a case that ran alone says what the program makes of it.
        if let ([case], &[outcome]) = (cases, outcomes) {
            if outcome != Outcome::NeverEnds && case.size() <= 10 {
                self.pace = self.pace.max(Some(ran.milliseconds));
            }
            if self.observations.len() < MOST_OBSERVATIONS
                || case.answer().map(Outcome::Answer) != Ok(outcome)
            {
                self.observations.push((case.clone(), outcome));
            }
        }
    }
}

fn answers(cases: &[Case]) -> Vec<u32> {
    cases.iter().map(|case| case.answer().unwrap_or(0)).collect()
}

fn total_work(cases: &[Case]) -> u32 {
    cases.iter().map(|case| work(case, MOST_WORK)).sum()
}
