//! All that is data about a problem: its words, the format of its input, its look and its examples.
//!
//! This folder knows nothing of how an input is read or solved.

mod format;
mod look;

use serde::Serialize;

use crate::Phrase;

pub use format::{Format, HeaderNumber, NumberRole, PIECE_DIRECTIONS};
pub use look::{CellSource, CellStyle, Colour, Layer, Look, MarkKind, MarkStyle, PieceStyle, Scale};

/// The page builds the problem's screen from this.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Declaration {
    pub about: About,
    pub format: Format,
    pub look: Look,
    /// The first one opens when the problem is chosen.
    pub examples: &'static [ExampleInput],
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct About {
    /// The name in links and on the command line, in lower-case letters.
    pub name: &'static str,
    /// The problem's number at Baekjoon.
    pub number: u32,
    pub title: Phrase,
    /// The method that the problem teaches, in a word or two.
    pub topic: Phrase,
    /// What the problem asks, and its rules in one sentence.
    pub question: Phrase,
    pub summary: Phrase,
    /// The words that follow the answer.
    pub unit: Phrase,
    /// The variables that the solution reports. The first is shown beside the answer, under the label `count`.
    pub variables: &'static [&'static str],
    pub count: Phrase,
    /// The player's choice for going from round to round, such as "By day".
    pub rounds: Phrase,
    /// The question for predicting the next cell in focus, if the solution has one.
    pub next: Option<Phrase>,
}

/// An input that shows one point.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ExampleInput {
    pub name: Phrase,
    /// The input, with a slash for each line break.
    pub text: &'static str,
}

impl ExampleInput {
    pub const fn new(en: &'static str, ko: &'static str, text: &'static str) -> Self {
        Self { name: Phrase::new(en, ko), text }
    }
}
