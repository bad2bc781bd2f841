//! One run that the hunt asks its driver to make: an input and a time limit.

use gridstep_games::Case;
use gridstep_games::generate::work;
use gridstep_games::text::write_like_judge;

use super::judge::{Ending, RunResult};
use super::record::is_small;

/// Time limits assume that the plain solution runs this fast, which allows for a slow language such as Python.
pub(super) const STEPS_PER_MILLISECOND: u32 = 400;
/// Shrinking skips inputs on which the plain solution takes more steps than this, because each would take too long.
pub(super) const MAX_WORK: u32 = 5_000_000;
/// Our listing gets this many times the program's limit, so that it can still be timed on a very slow computer.
const LISTING_LIMIT_FACTOR: u32 = 10;

#[derive(Clone, Debug)]
pub struct Trial {
    pub cases: Vec<Case>,
    pub input: String,
    pub milliseconds: u32,
    /// The verdict depends on this run, so it needs a fresh process and no other run at the same time.
    pub is_alone: bool,
}

impl Trial {
    /// `time_limit` is in milliseconds, for a small input. An input that takes many steps gets more.
    pub fn new(cases: Vec<Case>, time_limit: u32) -> Self {
        let milliseconds = time_limit.saturating_add(total_work(&cases) / STEPS_PER_MILLISECOND);
        Self { input: write_like_judge(&cases), cases, milliseconds, is_alone: false }
    }

    /// A run on an input that belongs to no game.
    pub fn of_text(input: &str, milliseconds: u32) -> Self {
        Self { cases: Vec::new(), input: input.into(), milliseconds, is_alone: false }
    }

    /// Returns the same trial for our listing, if a timeout verdict would depend on this result. A driver that measures
    /// wall-clock time runs it to see whether the computer is just slow. Small inputs need no such test, because their
    /// limit is thousands of times what they need.
    pub fn for_listing(&self, result: &RunResult) -> Option<Self> {
        let is_in_doubt = self.is_alone && result.ending == Ending::TimedOut && !is_small(&self.cases);
        is_in_doubt.then(|| Self {
            milliseconds: self.milliseconds.saturating_mul(LISTING_LIMIT_FACTOR),
            ..self.clone()
        })
    }
}

/// The number of steps that the plain solution takes on these cases. Counting stops near [`MAX_WORK`] for each.
pub(super) fn total_work(cases: &[Case]) -> u32 {
    cases.iter().map(|case| work(case, MAX_WORK)).sum()
}
