//! A case as text and as bytes.

use std::fmt;

use serde::Serialize;

use super::Rules;
use crate::bytes::ByteReader;
use crate::limits::JudgeLimit;
use crate::scan::{CleanText, Cursor, FoundCases, ScanError, Token};
use crate::{InputError, Phrase, Point};

pub trait Notation: Rules {
    /// Writes one case. `like_judge` asks for the oddities of the judge's own files too.
    fn write(&self, like_judge: bool, out: &mut String) -> fmt::Result;

    /// The case as it is written: for each run of like lines, their number and how many values each holds.
    fn shape(&self) -> Vec<(u32, u32)>;

    /// What one of those lines means. They count from 0.
    fn explain(&self, line: usize) -> Meaning;

    /// The fast path: one case laid out as the judge does, or `None` at the first surprise.
    fn read_clean(bytes: &mut CleanText) -> Option<Self>;

    /// Every case in a text as people bring it. `bare_answers` settles [`InputError::AnswerOrSize`] for the answer.
    fn recognise(cursor: Cursor, bare_answers: bool) -> Result<FoundCases<Self>, ScanError>;

    /// Whether a text has something that no other game's input has.
    fn claims(_tokens: &[Token]) -> bool {
        false
    }

    /// Whether a reading that ended in `error` has seen enough of this game to outweigh another's claim.
    fn disputes(_fault: &ScanError, _start: Cursor) -> bool {
        false
    }

    /// How well a text suits this game, although reading it ended in `error`.
    fn likelihood(_fault: &ScanError, _start: Cursor) -> Likelihood {
        Likelihood::Possible
    }

    /// The line of the case's text, counted from 0, that breaks a limit.
    fn line_outside(&self, _limit: JudgeLimit) -> usize {
        0
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Meaning {
    pub label: Phrase,
    /// The first and the last of the cells that the line describes.
    pub cells: Option<(Point, Point)>,
    /// The step that the line orders something for.
    pub step: Option<u32>,
}

impl From<Phrase> for Meaning {
    fn from(label: Phrase) -> Self {
        Self { label, cells: None, step: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likelihood {
    Unlikely,
    Possible,
    Likely,
}

/// A case in a link, after its size. What a release wrote must be read for ever.
pub trait Packing: Rules {
    fn pack(&self, out: &mut Vec<u8>);

    fn unpack(size: u16, reader: &mut ByteReader) -> Result<Self, InputError>;
}
