//! Collects what the reader skipped or assumed. Each kind of note is reported once, with its first line and a count.

use std::mem::discriminant;

use serde::Serialize;

use super::NoteKind;
use super::place::line_at;
use crate::{Phrase, phrase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Note {
    /// The library has released this field under the name `remark`.
    pub remark: NoteKind,
    pub line: Option<u32>,
    pub count: u32,
}

impl Note {
    /// The note as the command prints it.
    pub fn clause(&self) -> Phrase {
        self.phrase("line", self.remark.phrase())
    }

    /// The note as a whole sentence, for the page.
    pub fn sentence(&self) -> Phrase {
        self.phrase("Line", self.remark.phrase().into_sentence())
    }

    fn phrase(&self, word: &str, kind: Phrase) -> Phrase {
        let line = self.line.map(|line| phrase!("{word} {line}: ", "{line}번째 줄: ")).unwrap_or_default();
        let more = match self.count - 1 {
            0 => Phrase::default(),
            more => phrase!(" (and {more} more like it)", " (외 {more}곳)"),
        };
        phrase!("{line}{kind}{more}", "{line}{kind}{more}", line, kind, more)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Notes(Vec<(NoteKind, Option<usize>, u32)>);

impl Notes {
    pub fn add(&mut self, offset: usize, kind: NoteKind) {
        self.count(kind, Some(offset), 1);
    }

    pub fn add_general(&mut self, kind: NoteKind) {
        self.count(kind, None, 1);
    }

    pub fn merge(&mut self, other: Self) {
        for (kind, offset, count) in other.0 {
            self.count(kind, offset, count);
        }
    }

    fn count(&mut self, kind: NoteKind, offset: Option<usize>, count: u32) {
        match self.0.iter_mut().find(|(known, ..)| discriminant(known) == discriminant(&kind)) {
            Some((.., known)) => *known += count,
            None => self.0.push((kind, offset, count)),
        }
    }

    pub fn repairs(&self) -> u32 {
        self.0.iter().filter(|(kind, ..)| kind.is_repair()).map(|(.., count)| count).sum()
    }

    pub fn locate(self, text: &str) -> Vec<Note> {
        let line = |offset| line_at(text, offset).0;
        self.0
            .into_iter()
            .map(|(kind, offset, count)| Note { remark: kind, line: offset.map(line), count })
            .collect()
    }
}
