//! Everything that can be wrong with a text, a link or a board, as data.

mod breach;
mod words;

use serde::Serialize;

use crate::Phrase;
use crate::item::Item;
use crate::limits::{JudgeLimit, MAX_BYTES};
pub use breach::{Breach, Fact};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Problem {
    /// There is no number to read.
    Empty,
    Binary,
    SourceCode,
    TooLarge {
        mebibytes: u32,
    },
    /// Something else stands where `item` should.
    Expected {
        item: Item,
    },
    /// The text ends where `item` should follow.
    CutOff {
        item: Item,
    },
    /// The line that holds `item` has the wrong number of values.
    LineLength {
        item: Item,
        expected: u32,
        found: u32,
    },
    TooFew {
        item: Item,
        announced: u32,
        found: u32,
    },
    TooMany {
        item: Item,
        announced: u32,
    },
    OutOfRange {
        item: Item,
        min: i32,
        max: i32,
    },
    /// The text reads equally well as these games.
    EitherGame {
        #[serde(skip)]
        rivals: Box<Rivals>,
    },
    /// The text can be read only with a doubtful repair, and is otherwise a broken case of another game.
    NeedsGame {
        #[serde(skip)]
        rivals: Box<Rivals>,
    },
    /// A number could be the answer to one case or the size of the next.
    AnswerOrSize,
    /// Strict reading only: the judge would have written `expected` on this line.
    NotJudgeLayout {
        expected: String,
    },
    /// Strict reading only.
    OutsideJudge {
        limit: JudgeLimit,
    },
    NotALink,
    LinkDamaged,
    LinkNewer,
    #[serde(untagged)]
    Breach(Box<Breach>),
}

/// Two games that a text could be of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rivals {
    pub names: [&'static str; 2],
    /// The two readings in words.
    pub phrase: Phrase,
}

impl Problem {
    pub const TOO_LARGE: Self = Self::TooLarge { mebibytes: (MAX_BYTES >> 20) as u32 };
}

/// Open, since each game adds codes of its own.
#[cfg(feature = "typescript")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const PROBLEM: &str = "export interface Problem { code: string; [fact: string]: any }";
