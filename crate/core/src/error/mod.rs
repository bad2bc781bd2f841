//! Everything that can be wrong with a text, a link or a board, as data.

mod rule;
mod words;

use serde::Serialize;

use crate::Phrase;
use crate::item::InputItem;
use crate::limits::{JudgeLimit, MAX_BYTES};
pub use rule::{Detail, RuleError};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum InputError {
    /// There is no number to read.
    Empty,
    Binary,
    SourceCode,
    TooLarge {
        mebibytes: u32,
    },
    /// Something else stands where `item` should.
    Expected {
        item: InputItem,
    },
    /// The text ends where `item` should follow.
    CutOff {
        item: InputItem,
    },
    /// The line that holds `item` has the wrong number of values.
    LineLength {
        item: InputItem,
        expected: u32,
        found: u32,
    },
    TooFew {
        item: InputItem,
        announced: u32,
        found: u32,
    },
    TooMany {
        item: InputItem,
        announced: u32,
    },
    OutOfRange {
        item: InputItem,
        min: i32,
        max: i32,
    },
    /// The text reads equally well as these games.
    EitherGame {
        #[serde(skip)]
        games: Box<PossibleGames>,
    },
    /// The text can be read only with a doubtful repair, and is otherwise a broken case of another game.
    NeedsGame {
        #[serde(skip)]
        games: Box<PossibleGames>,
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
    RuleError(Box<RuleError>),
}

/// Two games that a text could be of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PossibleGames {
    pub names: [&'static str; 2],
    /// The two readings in words.
    pub phrase: Phrase,
}

impl InputError {
    pub const TOO_LARGE: Self = Self::TooLarge { mebibytes: (MAX_BYTES >> 20) as u32 };
}

/// Open, since each game adds codes of its own.
#[cfg(feature = "typescript")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const INPUT_ERROR: &str = "export interface InputError { code: string; [fact: string]: any }";
