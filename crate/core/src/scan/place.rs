//! Errors with their place in the text. The reader works with byte offsets, and counts lines only when it reports.

use serde::Serialize;

use super::words;
use crate::{InputError, Point};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ReadError {
    // The library has released this field under the name `problem`.
    #[serde(rename = "problem")]
    pub kind: InputError,
    /// This is `None` if the error is about the whole text.
    pub place: Option<Box<Place>>,
    /// The case in which the error is, counted from 0, and the board cell that the wrong value stands for.
    pub case: Option<u32>,
    pub cell: Option<Point>,
}

/// Lines and columns count from 1, columns in characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Place {
    pub line: u32,
    pub column: u32,
    /// The wrong text, which is empty at the end of a line, and what stands before and after it on the line. All three
    /// are shortened for display.
    pub text: String,
    pub before: String,
    pub after: String,
}

impl From<InputError> for ReadError {
    fn from(kind: InputError) -> Self {
        Self { kind, place: None, case: None, cell: None }
    }
}

/// A [`ReadError`] before its line is known.
#[derive(Clone, Debug)]
pub struct ScanError {
    pub kind: InputError,
    pub offset: Option<usize>,
    pub case: Option<u32>,
    pub cell: Option<Point>,
}

impl ScanError {
    pub fn at(offset: usize, kind: InputError) -> Self {
        Self { offset: Some(offset), ..Self::general(kind) }
    }

    pub fn general(kind: InputError) -> Self {
        Self { kind, offset: None, case: None, cell: None }
    }

    pub fn in_case(self, index: usize) -> Self {
        Self { case: Some(index as u32), ..self }
    }

    pub fn in_cell(self, cell: Point) -> Self {
        Self { cell: Some(cell), ..self }
    }

    pub fn locate(self, text: &str) -> ReadError {
        let place = self.offset.map(|offset| Box::new(place(text, offset)));
        ReadError { kind: self.kind, place, case: self.case, cell: self.cell }
    }
}

/// The lines of a text, each with its offset. LF, CRLF and a lone CR all end a line.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let start = next?;
        let rest = &text[start..];
        let end = rest.bytes().position(|byte| byte == b'\n' || byte == b'\r');
        next = end.map(|end| start + end + if rest[end..].starts_with("\r\n") { 2 } else { 1 });
        Some((start, &rest[..end.unwrap_or(rest.len())]))
    })
}

/// The number, start and text of the line that holds `offset`.
pub fn line_at(text: &str, offset: usize) -> (u32, usize, &str) {
    let reached = (1..).zip(lines(text)).take_while(|&(_, (start, _))| start <= offset);
    reached.last().map_or((1, 0, ""), |(number, (start, line))| (number, start, line))
}

fn place(text: &str, offset: usize) -> Place {
    /// An error quotes at most this many characters of each part, because one line may hold a whole board.
    const SHOWN: usize = 40;
    let (number, start, line) = line_at(text, offset);
    let (before, rest) = line.split_at((offset - start).min(line.len()));
    let before = before.trim_start_matches('\u{feff}');
    let (word, after) = rest.split_at(words::length(rest));
    let column = before.chars().count();
    let shown = |text: &str, skip: usize| text.chars().skip(skip).take(SHOWN).map(visible).collect();
    Place {
        line: number,
        column: column as u32 + 1,
        text: shown(word, 0),
        before: shown(before, column.saturating_sub(SHOWN)),
        after: shown(after, 0),
    }
}

/// Replaces control characters, so that a user's text cannot send commands to a terminal.
pub fn visible(c: char) -> char {
    if c.is_control() && c != '\t' { '\u{fffd}' } else { c }
}
