//! Everything that can be wrong with a text, a link or a board, as data.

use serde::Serialize;

use crate::Point;
use crate::limits::JudgeLimit;

/// A part of a judge's input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Item {
    CaseCount,
    Size,
    Row,
    Cell,
    BlackHoleCount,
    AppleCount,
    Apple,
    TurnCount,
    Turn,
    Second,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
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
    /// A wormhole number is not there exactly twice; `cells` lists the first few.
    WormholeCount {
        number: u8,
        count: u32,
        cells: Vec<Point>,
    },
    AppleOffBoard {
        size: u16,
    },
    AppleOnStart,
    AppleRepeated {
        apple: Point,
    },
    TurnOrder {
        second: u32,
        previous: u32,
    },
    UnknownTurn,
    /// The text reads equally well as either game.
    EitherGame,
    /// The text is Pinball only if a count is repaired, and the board is too small to be sure of that.
    NeedsGame,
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
}

impl Problem {
    pub const TOO_LARGE: Self = Self::TooLarge { mebibytes: (crate::limits::MAX_BYTES >> 20) as u32 };
}
