//! Probes are calls that we insert into a copy of a program, so that it reports which cells it looks at.
//!
//! Each probe writes one line, called a note, to standard error: `@@` and the number of its site, then (except for a
//! loop) two indices and perhaps a value. The functions that the probes call are in `runners/`.
//!
//! This module knows nothing of the games or of what the notes mean. [`crate::follow`] interprets them.

mod find;
mod insert;

use super::tokens::Tokens;
use super::{Program, ProgramLanguage, clean};
use crate::follow::site::Site;

/// A run writes at most this many notes, which bounds its output. After four times as many probe calls it is taken to
/// be in an endless loop, and is stopped.
pub const MAX_NOTES: u32 = 200_000;
/// Sites beyond this number get no probe. No real solution has so many.
const MAX_SITES: usize = 1_000;

/// Fills in [`MAX_NOTES`] in the source of a runner.
pub(super) fn with_note_limit(runner: &str) -> String {
    runner.replace("GRIDSTEP_MAX_NOTES", &MAX_NOTES.to_string())
}

impl Program {
    /// Returns a copy of the program with probes and the same line numbers, and the site of each probe.
    pub fn probed(&self) -> (Self, Vec<Site>) {
        let source = clean(&self.source);
        let mut tokens = Tokens::new(&source, self.language == ProgramLanguage::Python);
        let mut found = find::all(&tokens, self.language);
        found.truncate(MAX_SITES);
        let sites = found.iter().map(|each| each.site(&tokens)).collect();
        for (number, each) in found.iter().enumerate() {
            insert::probe(&mut tokens, self.language, number, each);
        }
        (Self { source: tokens.edited(), ..self.clone() }, sites)
    }
}
