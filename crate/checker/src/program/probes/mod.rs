//! Probes: calls that are put into a copy of a program, and make it tell which cells it looks at.
//!
//! Each writes a line to standard error: `@@`, the site's number, and unless it is a loop two indices and perhaps
//! a value. [`crate::follow`] reads them. The calls themselves are in `runners/`.

mod find;
mod insert;

use super::tokens::Tokens;
use super::{Program, ProgramLanguage, clean};
use crate::follow::site::Site;

/// A run tells no more than this many times. After four times as many it is taken never to end, and is stopped.
pub const MAX_NOTES: u32 = 200_000;
/// No solution has more sites.
const MAX_SITES: usize = 1_000;

/// The text of a runner, with the limit on notes filled in.
pub(super) fn with_limit(runner: &str) -> String {
    runner.replace("GRIDSTEP_MAX_NOTES", &MAX_NOTES.to_string())
}

impl Program {
    /// The same program with probes, each line still on its number, and their sites.
    pub fn probed(&self) -> (Self, Vec<Site>) {
        let source = clean(&self.source);
        let mut tokens = Tokens::new(&source, self.language == ProgramLanguage::Python);
        let mut found = find::all(&tokens, self.language);
        found.truncate(MAX_SITES);
        let sites = found.iter().map(|each| each.site(&tokens)).collect();
        for (number, each) in found.iter().enumerate() {
            insert::probe(&mut tokens, self.language, number, each);
        }
        (Self { source: tokens.changed(), ..self.clone() }, sites)
    }
}
