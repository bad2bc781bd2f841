//! What the product accepts, and the narrower ranges that the judges promise.

use serde::Serialize;

use crate::problem::Item;

pub const MAX_SIZE: u16 = 1_000;
pub const MAX_TURNS: usize = 100_000;
pub const MAX_SECOND: u32 = 1_000_000;
pub const MAX_CASES: usize = 100_000;
/// The most text, or unpacked link content, that is read.
pub const MAX_BYTES: usize = 64 << 20;
/// The most values that fit in [`MAX_BYTES`] of text, each followed by a space.
pub const MAX_VALUES: usize = MAX_BYTES / 2;

/// The range that a judge promises for one item of its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct JudgeLimit {
    pub item: Item,
    pub min: u32,
    pub max: u32,
}

impl JudgeLimit {
    pub const PINBALL_CASES: Self = Self { item: Item::CaseCount, min: 1, max: 50 };
    pub const PINBALL_SIZE: Self = Self { item: Item::Size, min: 5, max: 100 };
    pub const BLACK_HOLES: Self = Self { item: Item::BlackHoleCount, min: 0, max: 5 };
    pub const SNAKE_SIZE: Self = Self { item: Item::Size, min: 2, max: 100 };
    pub const APPLES: Self = Self { item: Item::AppleCount, min: 0, max: 100 };
    pub const TURNS: Self = Self { item: Item::TurnCount, min: 1, max: 100 };
    pub const SECOND: Self = Self { item: Item::Second, min: 1, max: 10_000 };

    /// This limit, if `value` is outside it.
    pub fn broken_by(self, value: usize) -> Option<Self> {
        (value < self.min as usize || value > self.max as usize).then_some(self)
    }
}
