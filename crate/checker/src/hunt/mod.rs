//! Finding an input on which somebody's program fails, and making it small.
//!
//! A [`Hunt`] runs nothing and reads no clock. Its driver, the command line or the page, asks it for
//! trials, runs them and reports back. No failure is told that has not happened a second time.

pub mod by_hand;
pub mod clue;
mod finding;
pub mod judge;
pub mod record;
mod trial;

use std::collections::VecDeque;

use gridstep_games::generate::{self, Generator};
use gridstep_games::mistakes::counterexamples;
use gridstep_games::{Case, GameId};
use serde::Serialize;

use crate::shrink::{Shrinker, is_fair};
pub use finding::Finding;
use judge::{Ending, Fault, RunResult, is_out_of_memory};
use record::{Failure, RunRecord, is_small};
pub use trial::Trial;
use trial::{MAX_WORK, total_work};

/// The milliseconds that a run on a small input may take.
pub const TIME_LIMIT: u32 = 2_000;
/// Small cases that are run after a failure, for the diagnosis to rest on.
const FURTHER_CASES: usize = 100;
/// Each costs a wait, so the search ends after so many; and after a quarter of them if no run has ever ended.
const MAX_HANGS: u32 = 16;
/// A program that has never been seen to end may be slow to start. It gets this many times the limit.
const SLOW_START_FACTOR: u32 = 3;
/// A program gets at least this many times what our listing needs, where that has been measured.
const LISTING_TIME_FACTOR: u32 = 10;
/// What a hunt by count may spend on shrinking, in the milliseconds that a slow program would take.
const SHRINK_TIME: u32 = 6_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// The traps, then generated inputs.
    Search,
    Shrink,
    /// The failure once more, alone and with the full time limit. It has no budget.
    Confirm,
    Done,
}

pub struct Hunt {
    pub record: RunRecord,
    phase: Phase,
    time_limit: u32,
    /// What is run even after a failure, since the diagnosis rests on it.
    counterexamples: VecDeque<Vec<Case>>,
    /// Joins those at the first failure.
    further: Vec<Vec<Case>>,
    /// Tried after a failure on a large board, smallest first. Shrinking a large board takes too many slow runs.
    smaller: VecDeque<Case>,
    /// None once the search is over.
    generated: Option<Box<dyn Iterator<Item = Vec<Case>>>>,
    /// The search's failures that have not been run again. The most instructive is the last.
    found: Vec<Failure>,
    /// The one in hand, as small as it has become.
    failure: Option<Failure>,
    shrinker: Shrinker,
    /// What is left of [`SHRINK_TIME`], if the driver has no clock for that.
    shrink_time_left: Option<u32>,
    hangs: u32,
    /// The least and the most milliseconds that the program has taken to finish a small input.
    run_times: Option<(u32, u32)>,
    /// What each limit is multiplied by, on a computer that has turned out to be slow.
    slowdown: u32,
    /// Whether shrinking ran out of things to remove, rather than of time.
    pub is_minimal: bool,
}

impl Hunt {
    /// A hunt whose search and shrinking go on until the driver ends them. `time_limit` is as for a [`Trial`].
    pub fn by_clock(game: GameId, seed: u64, time_limit: u32) -> Self {
        let others = GameId::ALL.into_iter().filter(|&other| other != game);
        let small = generate::small_cases(game, seed ^ 1 << 32).take(FURTHER_CASES).map(|case| vec![case]);
        Self {
            record: RunRecord::new(game),
            phase: Phase::Search,
            time_limit,
            counterexamples: counterexamples::all(game).into(),
            further: others
                .filter_map(|other| counterexamples::distinguishing(other).pop())
                .chain(small)
                .collect(),
            smaller: VecDeque::new(),
            generated: Some(Box::new(Generator::new(game, seed))),
            found: Vec::new(),
            failure: None,
            shrinker: Shrinker::default(),
            shrink_time_left: None,
            hangs: 0,
            run_times: None,
            slowdown: 1,
            is_minimal: false,
        }
    }

    /// A hunt that ends by itself, after the same cases on any computer.
    pub fn by_count(game: GameId, seed: u64, time_limit: u32) -> Self {
        let generated = Some(Box::new(generate::checked(game, seed)) as _);
        Self { generated, shrink_time_left: Some(SHRINK_TIME), ..Self::by_clock(game, seed, time_limit) }
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn has_passed(&self) -> bool {
        self.phase == Phase::Done && self.failure.is_none()
    }

    /// The failure that happened again, once the hunt is done.
    pub fn finding(&self) -> Option<Finding> {
        let failure = self.failure.as_ref().filter(|_| self.phase == Phase::Done)?;
        Some(Finding::new(&self.record, failure))
    }

    /// Says that the time for searching or for shrinking is up.
    pub fn end_phase(&mut self) {
        if self.phase == Phase::Search {
            (self.counterexamples, self.further, self.smaller, self.generated) = Default::default();
        }
        self.advance();
    }

    fn advance(&mut self) {
        self.phase = match self.phase {
            Phase::Search => {
                self.found.sort_by_cached_key(|failure| std::cmp::Reverse(failure.rank()));
                self.failure = self.found.last().cloned();
                match &self.failure {
                    None => Phase::Done,
                    Some(_) if self.run_times.is_none() => Phase::Confirm,
                    Some(failure) => {
                        self.shrinker = Shrinker::new(failure.cases.clone(), failure.fault.case());
                        Phase::Shrink
                    }
                }
            }
            Phase::Shrink => Phase::Confirm,
            phase => phase,
        };
    }

    /// Up to `count` trials, which may run at the same time. With none, the phase has changed.
    pub fn trials(&mut self, count: usize) -> Vec<Trial> {
        let max_hangs = if self.run_times.is_some() { MAX_HANGS } else { MAX_HANGS / 4 };
        let inputs: Vec<Vec<Case>> = match self.phase {
            Phase::Search if !self.found.is_empty() && self.hangs >= max_hangs => Vec::new(),
            Phase::Search if !self.counterexamples.is_empty() => {
                self.counterexamples.drain(..count.min(self.counterexamples.len())).collect()
            }
            Phase::Search if self.found.is_empty() => {
                self.generated.iter_mut().flatten().take(count).collect()
            }
            Phase::Search => {
                self.smaller.drain(..count.min(self.smaller.len())).map(|case| vec![case]).collect()
            }
            Phase::Shrink if self.shrink_time_left != Some(0) => {
                let light = self.shrinker.by_ref().filter(|cases| total_work(cases) <= MAX_WORK);
                let inputs: Vec<_> = light.take(count).collect();
                self.is_minimal = inputs.is_empty();
                inputs
            }
            Phase::Confirm => self.failure.iter().map(|failure| failure.cases.clone()).collect(),
            _ => Vec::new(),
        };
        if inputs.is_empty() {
            self.advance();
        }
        let (limit, is_alone) = (self.limit(), self.phase == Phase::Confirm);
        let extended = |trial: Trial| Trial {
            is_alone,
            milliseconds: trial.milliseconds.saturating_mul(self.slowdown),
            ..trial
        };
        inputs.into_iter().map(|cases| extended(Trial::new(cases, limit))).collect()
    }

    /// Takes our listing's run of [`Trial::for_listing`]. If it shows that the trial's limit was too short for this
    /// computer, all limits grow and this returns true. The trial is then not reported, and is asked for again.
    pub fn extend_limits(&mut self, trial: &Trial, listing: &RunResult) -> bool {
        let factor =
            listing.milliseconds.saturating_mul(LISTING_TIME_FACTOR).div_ceil(trial.milliseconds.max(1));
        let is_too_short = factor > 1 && matches!(listing.ending, Ending::Finished | Ending::TimedOut);
        if is_too_short {
            self.slowdown = self.slowdown.saturating_mul(factor);
        }
        is_too_short
    }

    fn limit(&self) -> u32 {
        // Waiting out the full limit on each endless loop would take too long. Until there has been one,
        // a short limit would only turn a busy computer's pauses into hangs.
        let is_hurried = self.hangs > 0 && self.phase != Phase::Confirm;
        match (self.run_times, is_hurried) {
            (None, true) => self.time_limit / 4,
            (None, false) if self.phase == Phase::Confirm => {
                self.time_limit.saturating_mul(SLOW_START_FACTOR)
            }
            (None, false) => self.time_limit,
            (Some((start, most)), true) => {
                (100 + 3 * most).max(self.time_limit / 20).min(start + self.time_limit)
            }
            (Some((start, _)), false) => start + self.time_limit,
        }
    }

    /// Takes the results of the latest trials, in their order.
    pub fn report(&mut self, results: impl IntoIterator<Item = (Trial, RunResult)>) {
        let mut has_shrunk = false;
        for (Trial { cases, milliseconds, .. }, ran) in results {
            // Filling the memory takes as long as a hang.
            let hangs = ran.ending == Ending::TimedOut || is_out_of_memory(&ran.errors);
            let is_own = cases.iter().all(|case| case.game() == self.record.game);
            if is_own && !hangs && cases.len() == 1 && is_small(&cases) {
                let (least, most) = self.run_times.unwrap_or((u32::MAX, 0));
                self.run_times = Some((least.min(ran.milliseconds), most.max(ran.milliseconds)));
            }
            self.hangs += u32::from(hangs && is_own);
            match self.phase {
                Phase::Search => {
                    self.record.cases_tried += if is_own { cases.len() as u32 } else { 0 };
                    if let Some(failure) = self.record.add(cases, &ran) {
                        self.note_found(failure);
                    }
                }
                Phase::Shrink => {
                    let cost = if hangs { milliseconds } else { 3 + total_work(&cases) / 2_000 };
                    self.shrink_time_left = self.shrink_time_left.map(|left| left.saturating_sub(cost));
                    let failure =
                        self.record.add(cases, &ran).filter(|failure| !has_shrunk && self.is_like(failure));
                    if let Some(failure) = failure {
                        self.shrinker.accept(failure.cases.clone());
                        (self.failure, has_shrunk) = (Some(failure), true);
                    }
                }
                Phase::Confirm => {
                    let again = self.record.add(cases, &ran);
                    self.confirm(again);
                }
                Phase::Done => {}
            }
        }
    }

    fn note_found(&mut self, failure: Failure) {
        let size = failure.cases.iter().map(Case::size).max().unwrap_or(0);
        if self.found.is_empty() {
            self.smaller = generate::growing(self.record.game, size / 2).filter(is_fair).collect();
        }
        self.smaller.retain(|case| case.size() < size);
        self.counterexamples.extend(self.further.drain(..));
        self.found.push(failure);
    }

    fn is_like(&self, other: &Failure) -> bool {
        self.failure.as_ref().is_some_and(|failure| failure.is_like(other))
    }

    fn confirm(&mut self, again: Option<Failure>) {
        let was_shrunk =
            self.found.last().zip(self.failure.as_ref()).is_some_and(|(a, b)| a.cases != b.cases);
        match again {
            // It fails both times, as a program that reads memory it does not own may do in two ways.
            Some(again)
                if self.is_like(&again)
                    || self.failure.as_ref().is_some_and(|first| first.fault != Fault::Timeout) =>
            {
                (self.failure, self.phase) = (Some(again), Phase::Done);
            }
            // Given time, it ends and is wrong. That has to happen again too.
            Some(again) => self.failure = Some(again),
            // Shrinking was misled, but the input as it was found may still fail.
            None if was_shrunk => (self.failure, self.is_minimal) = (self.found.last().cloned(), false),
            None => {
                self.found.pop();
                self.record.unrepeated += 1;
                // What else ran out of time on this computer gets another chance, at the pace now known.
                for late in self.found.extract_if(.., |failure| failure.fault == Fault::Timeout) {
                    self.record.cases_tried -= late.cases.len() as u32;
                    self.counterexamples.push_back(late.cases);
                }
                (self.failure, self.hangs, self.phase) = (None, 0, Phase::Search);
            }
        }
    }
}
