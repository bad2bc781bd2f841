//! What the product accepts, and the narrower ranges that the judges promise.

use serde::Serialize;

use crate::item::InputItem;
use crate::{Phrase, phrase};

pub const MAX_SIZE: u16 = 1_000;
/// The latest step that an input may name.
pub const MAX_STEP: u32 = 1_000_000;
pub const MAX_CASES: usize = 100_000;
/// The most text, or unpacked link content, that is read.
pub const MAX_BYTES: usize = 64 << 20;
/// The most values that fit in [`MAX_BYTES`] of text, each followed by a space.
pub const MAX_VALUES: usize = MAX_BYTES / 2;
/// A mistaken answer can mean playing every launch, so it is worked out unasked only up to this size.
pub const MAX_MISTAKEN_SIZE: u16 = 30;

/// The range that a judge promises for one item of its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct JudgeLimit {
    pub item: InputItem,
    pub min: u32,
    pub max: u32,
}

impl JudgeLimit {
    /// This limit, if `value` is outside it.
    pub fn broken_by(self, value: usize) -> Option<Self> {
        (value < self.min as usize || value > self.max as usize).then_some(self)
    }

    /// What to say of a case that breaks it.
    pub fn phrase(self) -> Phrase {
        let (Self { min, max, .. }, item) = (self, self.item.phrase());
        phrase!(
            "outside the judge's limits, where {item} is {min} to {max}",
            "원래 문제의 제한({item}: {min}~{max})을 벗어납니다.",
            item
        )
    }
}
