//! The largest inputs that gridstep accepts, and a type for the narrower limits that the judges promise.

use serde::Serialize;

use crate::item::InputItem;
use crate::{Phrase, phrase};

/// The largest side of a board. It is ten times that of the judges, and a million cells still draw and solve at once.
pub const MAX_SIZE: u16 = 1_000;
/// The latest step that an input may name, such as the second of a turn. It bounds the length of a replay.
pub const MAX_STEP: u32 = 1_000_000;
/// The most cases in one input. It is far above any judge's T, and stops a wrong count from using up memory.
pub const MAX_CASES: usize = 100_000;
/// The largest text, or unpacked link, that is read. It bounds the memory that an input can take.
pub const MAX_BYTES: usize = 64 << 20;
/// The most values that fit in [`MAX_BYTES`] of text, each followed by a space.
pub const MAX_VALUES: usize = MAX_BYTES / 2;
/// Finding a mistaken program's answer can mean playing every launch, which is O(N⁴). Above this size it is only done
/// when the user asks for it.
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
    /// Returns this limit if `value` is outside it.
    pub fn broken_by(self, value: usize) -> Option<Self> {
        (value < self.min as usize || value > self.max as usize).then_some(self)
    }

    /// The message for a case that breaks this limit.
    pub fn phrase(self) -> Phrase {
        let (Self { min, max, .. }, item) = (self, self.item.phrase());
        phrase!(
            "outside the judge's limits, where {item} is {min} to {max}",
            "원래 문제의 제한({item}: {min}~{max})을 벗어납니다.",
            item
        )
    }
}
