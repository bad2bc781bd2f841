//! What the reader skipped or assumed. Each kind is told once, with its first line and a count.

use std::mem::discriminant;

use serde::Serialize;

use super::NoteKind;
use super::place::line_at;
use crate::{Phrase, phrase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Note {
    pub remark: NoteKind,
    pub line: Option<u32>,
    pub count: u32,
}

impl Note {
    /// For a terminal.
    pub fn clause(&self) -> Phrase {
        self.phrase("line", self.remark.phrase())
    }

    /// For the page.
    pub fn sentence(&self) -> Phrase {
        self.phrase("Line", self.remark.phrase().into_sentence())
    }

    fn phrase(&self, word: &str, remark: Phrase) -> Phrase {
        let line = self.line.map(|line| phrase!("{word} {line}: ", "{line}번째 줄: ")).unwrap_or_default();
        let more = match self.count - 1 {
            0 => Phrase::default(),
            more => phrase!(" (and {more} more like it)", " (외 {more}곳)"),
        };
        phrase!("{line}{remark}{more}", "{line}{remark}{more}", line, remark, more)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Notes(Vec<(NoteKind, Option<usize>, u32)>);

impl Notes {
    pub fn add(&mut self, offset: usize, remark: NoteKind) {
        self.count(remark, Some(offset), 1);
    }

    pub fn add_general(&mut self, remark: NoteKind) {
        self.count(remark, None, 1);
    }

    pub fn merge(&mut self, other: Self) {
        for (remark, offset, count) in other.0 {
            self.count(remark, offset, count);
        }
    }

    fn count(&mut self, remark: NoteKind, offset: Option<usize>, count: u32) {
        match self.0.iter_mut().find(|(known, ..)| discriminant(known) == discriminant(&remark)) {
            Some((.., known)) => *known += count,
            None => self.0.push((remark, offset, count)),
        }
    }

    pub fn repairs(&self) -> u32 {
        self.0.iter().filter(|(remark, ..)| remark.is_repair()).map(|(.., count)| count).sum()
    }

    pub fn locate(self, text: &str) -> Vec<Note> {
        let line = |offset| line_at(text, offset).0;
        self.0
            .into_iter()
            .map(|(remark, offset, count)| Note { remark, line: offset.map(line), count })
            .collect()
    }
}
