//! One run that a driver is asked to make.

use gridstep_games::Case;
use gridstep_games::generate::work;
use gridstep_games::text::write_like_judge;

use super::judge::{Ending, RunResult};
use super::record::is_small;

/// A slow interpreter's pace on the plain solution, for time limits.
pub(super) const STEPS_PER_MILLISECOND: u32 = 400;
/// No smaller input is tried that the plain solution needs more steps for.
pub(super) const MAX_WORK: u32 = 5_000_000;

#[derive(Clone, Debug)]
pub struct Trial {
    pub cases: Vec<Case>,
    pub input: String,
    pub milliseconds: u32,
    /// A verdict hangs on it, so it wants a fresh process and nothing else running.
    pub is_alone: bool,
}

impl Trial {
    /// `time_limit` is in milliseconds, for a small input. A heavy one gets more.
    pub fn new(cases: Vec<Case>, time_limit: u32) -> Self {
        let milliseconds = time_limit.saturating_add(total_work(&cases) / STEPS_PER_MILLISECOND);
        Self { input: write_like_judge(&cases), cases, milliseconds, is_alone: false }
    }

    /// For a driver that goes by the clock: the same for our listing, if a verdict of too slow would rest on this
    /// run. On a small input the limit is thousands of times what is needed, however busy the computer is.
    pub fn for_listing(&self, ran: &RunResult) -> Option<Self> {
        let is_in_doubt = self.is_alone && ran.ending == Ending::TimedOut && !is_small(&self.cases);
        is_in_doubt.then(|| Self { milliseconds: self.milliseconds.saturating_mul(10), ..self.clone() })
    }
}

pub(super) fn total_work(cases: &[Case]) -> u32 {
    cases.iter().map(|case| work(case, MAX_WORK)).sum()
}
