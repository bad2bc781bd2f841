//! The parts of the judge's input, and what it promises of them.

use gridstep_core::Side;
use gridstep_core::item::{InputItem, ItemName};
use gridstep_core::limits::JudgeLimit;

pub const APPLE_COUNT: InputItem =
    InputItem(&ItemName { code: "apple-count", en: "the number of apples K", ko: "사과 개수 K" });
pub const APPLE: InputItem =
    InputItem(&ItemName { code: "apple", en: "an apple's row and column", ko: "사과 위치" });
pub const TURN_COUNT: InputItem =
    InputItem(&ItemName { code: "turn-count", en: "the number of turns L", ko: "방향 전환 횟수 L" });
pub const TURN: InputItem =
    InputItem(&ItemName { code: "turn", en: "a turn such as `3 D`", ko: "방향 전환" });
pub const SECOND: InputItem =
    InputItem(&ItemName { code: "second", en: "a turn's second X", ko: "방향 전환 시각 X" });

pub const SIZES: JudgeLimit = JudgeLimit { item: InputItem::SIZE, min: 2, max: 100 };
pub const APPLES: JudgeLimit = JudgeLimit { item: APPLE_COUNT, min: 0, max: 100 };
pub const TURNS: JudgeLimit = JudgeLimit { item: TURN_COUNT, min: 1, max: 100 };
pub const SECONDS: JudgeLimit = JudgeLimit { item: SECOND, min: 1, max: 10_000 };

/// The letter that the judge writes for a turn.
pub const fn letter(side: Side) -> u8 {
    match side {
        Side::Left => b'L',
        Side::Right => b'D',
    }
}
