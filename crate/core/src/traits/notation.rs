//! How a case is written and read, as the judge's text and as the bytes of a link.

use std::fmt;

use serde::Serialize;

use super::Rules;
use crate::bytes::ByteReader;
use crate::limits::JudgeLimit;
use crate::scan::{CleanText, Cursor, FoundCases, Letter, ScanError, Token};
use crate::{InputError, Phrase, Point};

pub trait Notation: Rules {
    /// Whether the game's inputs differ enough from all others to be read without the game being named.
    const IS_DETECTED: bool = false;
    /// The letters that are values in the game's inputs.
    const LETTERS: &'static [Letter] = &[];
    /// Writes one case. With `like_judge` it copies the oddities of the judge's own files, such as trailing spaces.
    fn write(&self, like_judge: bool, out: &mut String) -> fmt::Result;

    /// Describes the lines of the case's text. Each pair is a number of lines and the number of values in each of them.
    fn shape(&self) -> Vec<(u32, u32)>;

    /// Explains one line of the case's text. Lines count from 0.
    fn explain(&self, line: usize) -> Meaning;

    /// The fast path. Reads one case in exactly the judge's layout, and returns `None` for anything else.
    fn read_clean(bytes: &mut CleanText) -> Option<Self>;

    /// Reads every case in a text, forgiving what people add or leave out. With `bare_answers`, a number that would
    /// give [`InputError::AnswerOrSize`] is read as an answer.
    fn recognise(cursor: Cursor, bare_answers: bool) -> Result<FoundCases<Self>, ScanError>;

    /// Whether a text has something that no other game's input has.
    fn claims(_tokens: &[Token]) -> bool {
        false
    }

    /// Whether this game's `error` should be reported even though another game [claims](Notation::claims) the text.
    fn disputes(_error: &ScanError, _start: Cursor) -> bool {
        false
    }

    /// Says how likely the text is meant for this game, although reading it ended in `error`.
    fn likelihood(_error: &ScanError, _start: Cursor) -> Likelihood {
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
    /// The step that the line schedules something for.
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

/// How a case is stored in a link, after its number of rows. Every later release must be able to read what a release wrote.
pub trait Packing: Rules {
    fn pack(&self, out: &mut Vec<u8>);

    fn unpack(rows: u16, reader: &mut ByteReader) -> Result<Self, InputError>;
}
