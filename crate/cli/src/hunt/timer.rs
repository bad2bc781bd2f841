//! Ends the search and the shrinking when their time is up, and shows their progress.

use std::time::{Duration, Instant};

use gridstep_checker::hunt::{Hunt, Phase};
use indicatif::ProgressBar;

use crate::driver::progress_bar;

pub struct PhaseTimer {
    /// The search time that is left. It is kept because the hunt resumes its search if a failure does not happen again.
    search_left: Duration,
    shrink: Duration,
    phase: Phase,
    phase_started: Instant,
    bar: ProgressBar,
}

impl PhaseTimer {
    pub fn new(search: Duration, shrink: Duration) -> Self {
        Self {
            search_left: search,
            shrink,
            phase: Phase::Search,
            phase_started: Instant::now(),
            bar: progress_bar(0),
        }
    }

    pub fn update(&mut self, hunt: &mut Hunt) {
        let (elapsed, is_searching) = (self.phase_started.elapsed(), self.phase == Phase::Search);
        let limit = if is_searching { self.search_left } else { self.shrink };
        self.bar.set_length(limit.as_millis() as u64);
        self.bar.set_position(elapsed.as_millis() as u64);
        let cases = hunt.record.cases_tried;
        self.bar.set_message(if is_searching {
            format!("searching: {cases} cases")
        } else {
            "shrinking".into()
        });

        if hunt.phase() == self.phase && elapsed >= limit {
            hunt.end_phase();
        }
        if hunt.phase() != self.phase {
            if is_searching {
                self.search_left = limit.saturating_sub(elapsed);
            }
            (self.phase, self.phase_started) = (hunt.phase(), Instant::now());
        }
    }
}
