//! The errors of a text, a link or a board. They are data, and `words.rs` turns them into sentences.
//!
//! Errors that only one game can have are defined by that game, as a [`RuleError`].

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
    /// Something else was found where `item` should be.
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
    /// The text is a valid input of two games, so the user must choose.
    EitherGame {
        #[serde(skip)]
        games: Box<PossibleGames>,
    },
    /// The text is either one game's input after a doubtful repair, or another game's input with an error.
    NeedsGame {
        #[serde(skip)]
        games: Box<PossibleGames>,
    },
    /// The text is a valid input of these games, none of which is chosen without being named.
    ReadsAs {
        games: Vec<&'static str>,
        /// Their titles, for the message.
        #[serde(skip)]
        titles: Box<Phrase>,
    },
    /// The rules would go on for more steps than any input of the judge takes.
    NeverEnds {
        steps: u32,
    },
    /// A number could be the answer to one case or the size of the next.
    AnswerOrSize,
    /// In strict reading, a line differs from `expected`, which is what the judge would have written.
    NotJudgeLayout {
        expected: String,
    },
    /// In strict reading, a value is outside the judge's limits.
    OutsideJudge {
        limit: JudgeLimit,
    },
    NotALink,
    LinkDamaged,
    LinkNewer,
    #[serde(untagged)]
    RuleError(Box<RuleError>),
}

/// Two games that a text could belong to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PossibleGames {
    pub names: [&'static str; 2],
    /// Names both possibilities, for the error message.
    pub phrase: Phrase,
}

impl InputError {
    pub const TOO_LARGE: Self = Self::TooLarge { mebibytes: (MAX_BYTES >> 20) as u32 };
}

/// The TypeScript type allows any code and fields, because each game adds its own.
#[cfg(feature = "typescript")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const INPUT_ERROR: &str = "export interface InputError { code: string; [fact: string]: any }";
