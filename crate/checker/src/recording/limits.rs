//! How much a recorder writes before it stops the program. Limits are counts and not times, so that a recording is the
//! same on every computer.

use serde::{Deserialize, Serialize};

use crate::hunt::judge::Ending;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Limits {
    /// After this many lines and reads, only changes are recorded.
    pub details: u32,
    /// The program is stopped after this many changes, or as many first values of cells.
    pub changes: u32,
    /// It is stopped after this much work without a change. A statement is one unit of work.
    pub idle: u32,
    /// It is stopped after this much work in all.
    pub work: u32,
    /// Every read comes with its value, and moves and membership tests are recorded too.
    pub follows_path: bool,
    /// Each event is written at once, which is slower, so that a crash loses none.
    pub may_crash: bool,
}

impl Limits {
    /// The milliseconds that a watched program may take before it counts as endless. No judge allows more.
    pub const WATCHED_MILLISECONDS: u32 = 5_000;
    /// Its recorded copy stops itself long before this many.
    pub const COPY_MILLISECONDS: u32 = 120_000;

    /// For watching a program that ended in this way when it was not recorded.
    pub fn to_watch(ending: Ending, is_python: bool) -> Self {
        // Python does some twenty times less in a second.
        let (idle, work) = if is_python { (1_000_000, 20_000_000) } else { (20_000_000, 400_000_000) };
        let is_endless = matches!(ending, Ending::TimedOut | Ending::Flooded);
        Self {
            details: 500_000,
            changes: 1_000_000,
            idle: if is_endless { idle } else { work },
            work,
            follows_path: false,
            may_crash: matches!(ending, Ending::Crashed | Ending::TooDeep),
        }
    }

    /// For the small inputs of a check, of which there are many.
    pub fn to_check(follows_path: bool) -> Self {
        // An endless loop runs up to the idle limit on each input. Only a path can go on for long without a change.
        let (details, idle) = if follows_path { (400_000, 2_000_000) } else { (30_000, 200_000) };
        Self { details, changes: 30_000, idle, work: 2_000_000, follows_path, may_crash: true }
    }

    /// Fills in the limits in the source of a recorder.
    pub fn fill(&self, source: &str) -> String {
        let Self { details, changes, idle, work, follows_path, may_crash } = *self;
        let values = [
            ("MAX_DETAILS", details),
            ("MAX_CHANGES", changes),
            ("MAX_IDLE", idle),
            ("MAX_WORK", work),
            ("FOLLOWS_PATH", follows_path.into()),
            ("MAY_CRASH", may_crash.into()),
        ];
        values.iter().fold(source.into(), |text, (name, value)| {
            text.replace(&format!("GRIDSTEP_{name}"), &value.to_string())
        })
    }
}
