//! Searches for an input on which a student's program fails, and makes that input small.
//!
//! A [`Hunt`] is a state machine. Its driver (the command line or the page) asks it for trials, runs them and reports
//! the results. A failure is reported only after it has happened a second time.
//!
//! This module starts no process and reads no clock, and it never sees the program's source.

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

use crate::shrink::{Shrinker, judge_could_give};
pub use finding::Finding;
use judge::{Ending, Fault, RunResult, is_out_of_memory};
use record::{Failure, RunRecord, is_small};
pub use trial::Trial;
use trial::{MAX_WORK, total_work};

/// The milliseconds that a run on a small input may take.
pub const TIME_LIMIT: u32 = 2_000;
/// This many extra small cases are run after the first failure, to give the diagnosis enough evidence.
const DIAGNOSIS_CASES: usize = 100;
/// The search ends after this many hangs, because each one means waiting for the time limit.
const MAX_HANGS: u32 = 16;
/// It ends sooner if the program has never finished, because further runs will probably hang too.
const MAX_HANGS_IF_NEVER_FINISHED: u32 = 4;
/// A program that has never finished may just be slow to start, so its last run gets this many times the limit.
const SLOW_START_FACTOR: u32 = 3;
/// A program gets at least this many times as long as our listing took, so that a slow computer does not fail it.
const LISTING_TIME_FACTOR: u32 = 10;

// After the first hang, limits are shortened so that the hunt does not wait out every endless loop. A shorter limit
// saves time but takes more slow runs for hangs, which the final run with the full limit then corrects.

/// The short limit is this many times the slowest small run so far, since small inputs take about equally long.
const SHORT_LIMIT_FACTOR: u32 = 3;
/// This many milliseconds are added to it, because the time of a very quick run is mostly noise.
const SHORT_LIMIT_MARGIN: u32 = 100;
/// The short limit is at least the full limit divided by this, so that raising the full limit raises it too.
const SHORT_LIMIT_MAX_DIVISOR: u32 = 20;
/// If no run has finished, there is no time to go by, so the full limit is divided by this cautious number.
const SHORT_LIMIT_DIVISOR_IF_NEVER_FINISHED: u32 = 4;

/// The budget for shrinking in [`Hunt::by_count`], in estimated milliseconds. A larger budget gives smaller inputs and
/// a longer wait. The time is estimated, not measured, so that every computer gets the same result.
const SHRINK_TIME: u32 = 6_000;
/// Each run is charged this many milliseconds, so that even tiny inputs use up the budget.
const SHRINK_COST_PER_RUN: u32 = 3;
/// A run is also charged one millisecond for this many steps of the plain solution, so that large inputs cost more.
const SHRINK_STEPS_PER_MILLISECOND: u32 = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// Runs the counterexamples for the known mistakes, and then generated inputs.
    Search,
    /// Tries smaller versions of the failing input.
    Shrink,
    /// Runs the failing input once more, alone and with the full time limit. No budget cuts this phase short.
    Confirm,
    Done,
}

/// The shortest and the longest time that the program has taken to finish a small input, in milliseconds.
#[derive(Clone, Copy)]
struct RunTimes {
    /// This serves as an estimate of the program's start-up time.
    fastest: u32,
    slowest: u32,
}

pub struct Hunt {
    pub record: RunRecord,
    phase: Phase,
    time_limit: u32,
    /// Inputs that are run even after a failure, because the diagnosis needs them. It starts as the counterexamples.
    queued: VecDeque<Vec<Case>>,
    /// Small cases that are added to `queued` at the first failure.
    diagnosis_inputs: Vec<Vec<Case>>,
    /// Random boards to try after a failure on a large board, smallest first. Finding a small failure this way takes
    /// fewer slow runs than shrinking the large board.
    smaller_boards: VecDeque<Case>,
    /// The generated inputs, or `None` once the driver has ended the search.
    generated: Option<Box<dyn Iterator<Item = Vec<Case>>>>,
    /// The failures from the search, not yet confirmed. When the search ends, the most instructive one is put last.
    found: Vec<Failure>,
    /// The failure that is being shrunk or confirmed, in its smallest form so far.
    failure: Option<Failure>,
    shrinker: Shrinker,
    /// What is left of [`SHRINK_TIME`], or `None` if the driver ends the shrinking by its own clock.
    shrink_time_left: Option<u32>,
    hangs: u32,
    /// This is `None` until the program has finished a small input.
    run_times: Option<RunTimes>,
    /// Every time limit is multiplied by this. It grows if the computer turns out to be slow.
    slowdown: u32,
    /// Whether shrinking stopped because nothing more could be removed, and not because its time was up.
    pub is_minimal: bool,
}

impl Hunt {
    /// Creates a hunt that searches and shrinks until the driver calls [`Hunt::end_phase`]. `time_limit` is in
    /// milliseconds, for one run on a small input.
    pub fn by_clock(game: GameId, seed: u64, time_limit: u32) -> Self {
        let small = generate::small_cases(game, seed ^ 1 << 32).take(DIAGNOSIS_CASES).map(|case| vec![case]);
        Self {
            record: RunRecord::new(game),
            phase: Phase::Search,
            time_limit,
            queued: counterexamples::all(game).into(),
            diagnosis_inputs: small.collect(),
            smaller_boards: VecDeque::new(),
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

    /// Creates a hunt that ends by itself, and runs the same cases on any computer.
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

    /// Returns the confirmed failure, or `None` if the hunt is not done or the program passed.
    pub fn finding(&self) -> Option<Finding> {
        let failure = self.failure.as_ref().filter(|_| self.phase == Phase::Done)?;
        Some(Finding::new(&self.record, failure))
    }

    /// Tells the hunt that the time for searching or for shrinking is up.
    pub fn end_phase(&mut self) {
        if self.phase == Phase::Search {
            (self.queued, self.diagnosis_inputs, self.smaller_boards, self.generated) = Default::default();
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

    /// Returns up to `count` trials, which may run at the same time. An empty list means that the phase has ended.
    pub fn trials(&mut self, count: usize) -> Vec<Trial> {
        let max_hangs = if self.run_times.is_some() { MAX_HANGS } else { MAX_HANGS_IF_NEVER_FINISHED };
        let inputs: Vec<Vec<Case>> = match self.phase {
            Phase::Search if !self.found.is_empty() && self.hangs >= max_hangs => Vec::new(),
            Phase::Search if !self.queued.is_empty() => {
                self.queued.drain(..count.min(self.queued.len())).collect()
            }
            Phase::Search if self.found.is_empty() => {
                self.generated.iter_mut().flatten().take(count).collect()
            }
            Phase::Search => self
                .smaller_boards
                .drain(..count.min(self.smaller_boards.len()))
                .map(|case| vec![case])
                .collect(),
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

    /// Takes the result of running our listing on [`Trial::for_listing`]. If it shows that the trial's limit was too
    /// short for this computer, this raises all limits and returns `true`. The driver must then not report the trial,
    /// and will be given it again.
    pub fn extend_limits(&mut self, trial: &Trial, listing: &RunResult) -> bool {
        let factor =
            listing.milliseconds.saturating_mul(LISTING_TIME_FACTOR).div_ceil(trial.milliseconds.max(1));
        let is_too_short = factor > 1 && matches!(listing.ending, Ending::Finished | Ending::TimedOut);
        if is_too_short {
            self.slowdown = self.slowdown.saturating_mul(factor);
        }
        is_too_short
    }

    /// The time limit for the next small input, in milliseconds.
    fn limit(&self) -> u32 {
        // Waiting out the full limit on every endless loop would take too long. But until the program has hung once, a
        // short limit would only turn the pauses of a busy computer into hangs.
        let is_shortened = self.hangs > 0 && self.phase != Phase::Confirm;
        match (self.run_times, is_shortened) {
            (None, true) => self.time_limit / SHORT_LIMIT_DIVISOR_IF_NEVER_FINISHED,
            (None, false) if self.phase == Phase::Confirm => {
                self.time_limit.saturating_mul(SLOW_START_FACTOR)
            }
            (None, false) => self.time_limit,
            (Some(RunTimes { fastest, slowest }), true) => {
                let short = SHORT_LIMIT_MARGIN + SHORT_LIMIT_FACTOR * slowest;
                short.max(self.time_limit / SHORT_LIMIT_MAX_DIVISOR).min(fastest + self.time_limit)
            }
            (Some(RunTimes { fastest, .. }), false) => fastest + self.time_limit,
        }
    }

    /// Takes the results of the latest trials, in the order in which they were handed out.
    pub fn report(&mut self, results: impl IntoIterator<Item = (Trial, RunResult)>) {
        let mut has_shrunk = false;
        for (Trial { cases, milliseconds, .. }, result) in results {
            // Running out of memory counts as a hang, because filling the memory takes as long.
            let hangs = result.ending == Ending::TimedOut || is_out_of_memory(&result.errors);
            let is_this_game = cases.iter().all(|case| case.game() == self.record.game);
            if is_this_game && !hangs && cases.len() == 1 && is_small(&cases) {
                let time = result.milliseconds;
                let RunTimes { fastest, slowest } =
                    self.run_times.unwrap_or(RunTimes { fastest: time, slowest: time });
                self.run_times = Some(RunTimes { fastest: fastest.min(time), slowest: slowest.max(time) });
            }
            self.hangs += u32::from(hangs && is_this_game);
            match self.phase {
                Phase::Search => {
                    self.record.cases_tried += if is_this_game { cases.len() as u32 } else { 0 };
                    if let Some(failure) = self.record.add(cases, &result) {
                        self.add_failure(failure);
                    }
                }
                Phase::Shrink => {
                    let cost = if hangs {
                        milliseconds
                    } else {
                        SHRINK_COST_PER_RUN + total_work(&cases) / SHRINK_STEPS_PER_MILLISECOND
                    };
                    self.shrink_time_left = self.shrink_time_left.map(|left| left.saturating_sub(cost));
                    let failure = self
                        .record
                        .add(cases, &result)
                        .filter(|failure| !has_shrunk && self.is_like(failure));
                    if let Some(failure) = failure {
                        self.shrinker.accept(failure.cases.clone());
                        (self.failure, has_shrunk) = (Some(failure), true);
                    }
                }
                Phase::Confirm => {
                    let again = self.record.add(cases, &result);
                    self.confirm(again);
                }
                Phase::Done => {}
            }
        }
    }

    fn add_failure(&mut self, failure: Failure) {
        let size = failure.cases.iter().map(Case::size).max().unwrap_or(0);
        if self.found.is_empty() {
            // The boards go up to half the size. Larger ones would be slower to run, and would gain less.
            self.smaller_boards =
                generate::growing(self.record.game, size / 2).filter(judge_could_give).collect();
            // A program that has got nothing right may have been written for another game.
            let others =
                GameId::ALL.into_iter().filter(|&other| other != self.record.game && self.record.passed == 0);
            self.queued.extend(others.filter_map(|other| generate::identifying_inputs(other).next()));
        }
        self.smaller_boards.retain(|case| case.size() < size);
        self.queued.extend(self.diagnosis_inputs.drain(..));
        self.found.push(failure);
    }

    fn is_like(&self, other: &Failure) -> bool {
        self.failure.as_ref().is_some_and(|failure| failure.is_like(other))
    }

    /// Handles the result of running the failing input again. `again` is `None` if the program passed this time.
    fn confirm(&mut self, again: Option<Failure>) {
        let was_shrunk =
            self.found.last().zip(self.failure.as_ref()).is_some_and(|(a, b)| a.cases != b.cases);
        match again {
            // It failed both times. The faults need not match: a program that reads memory it does not own can fail in
            // a different way each time.
            Some(again)
                if self.is_like(&again)
                    || self.failure.as_ref().is_some_and(|first| first.fault != Fault::Timeout) =>
            {
                (self.failure, self.phase) = (Some(again), Phase::Done);
            }
            // The timeout became another fault once the program had the full limit. That fault must be confirmed too.
            Some(again) => self.failure = Some(again),
            // The shrunk input does not fail again, but the input from the search still may.
            None if was_shrunk => (self.failure, self.is_minimal) = (self.found.last().cloned(), false),
            None => {
                self.found.pop();
                self.record.unrepeated += 1;
                // The other timeouts may have been the computer's fault too, so run those inputs again.
                for late in self.found.extract_if(.., |failure| failure.fault == Fault::Timeout) {
                    self.record.cases_tried -= late.cases.len() as u32;
                    self.queued.push_back(late.cases);
                }
                (self.failure, self.hangs, self.phase) = (None, 0, Phase::Search);
            }
        }
    }
}
