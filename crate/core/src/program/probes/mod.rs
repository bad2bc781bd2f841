//! Probes: calls that are put into a copy of a program, and make it tell which cells it looks at.
//!
//! Each writes a line to standard error: `@@`, the site's number, and unless it is a loop two indices and perhaps
//! a value. [`crate::follow`] reads them. The calls themselves are in `runners/`.

mod find;
mod insert;

use super::tokens::Tokens;
use super::{Program, ProgramLanguage, clean};

/// A run tells no more than this many times. After four times as many it is taken never to end, and is stopped.
pub const MOST_NOTES: u32 = 200_000;
/// No solution has more sites.
const MOST_SITES: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SiteKind {
    /// `a[i][j]`, or in Python `a[i, j]`.
    Read,
    Write,
    /// Python's `(r, c) in a`.
    Test,
    /// Two sums that are assigned one after the other, as a next cell's row and column are.
    Move,
    /// The start of each round of a `for`.
    Loop,
}

/// A place in the source that has a probe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site {
    pub kind: SiteKind,
    /// From 1.
    pub line: u32,
    /// What is looked into, and with what, as the source has them.
    pub array: String,
    pub indices: String,
    /// A `break` or the like follows closely.
    pub may_end: bool,
}

/// The text of a runner, with the limit on notes filled in.
pub(super) fn with_limit(runner: &str) -> String {
    runner.replace("GRIDSTEP_MOST", &MOST_NOTES.to_string())
}

impl Program {
    /// The same program with probes, each line still on its number, and their sites.
    pub fn probed(&self) -> (Self, Vec<Site>) {
        let source = clean(&self.source);
        let mut tokens = Tokens::new(&source, self.language == ProgramLanguage::Python);
        let mut found = find::all(&tokens, self.language);
        found.truncate(MOST_SITES);
        let sites = found.iter().map(|each| each.site(&tokens)).collect();
        for (number, each) in found.iter().enumerate() {
            insert::probe(&mut tokens, self.language, number, each);
        }
        (Self { source: tokens.changed(), ..self.clone() }, sites)
    }
}
