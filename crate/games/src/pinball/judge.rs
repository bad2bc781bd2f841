//! What the judge promises of its input.

use gridstep_core::item::{InputItem, ItemName};
use gridstep_core::limits::JudgeLimit;

const BLACK_HOLE_COUNT: InputItem =
    InputItem(&ItemName {
        code: "black-hole-count", en: "the number of black holes", ko: "블랙홀 개수"
    });

pub const CASES: JudgeLimit = JudgeLimit { item: InputItem::CASE_COUNT, min: 1, max: 50 };
pub const SIZES: JudgeLimit = JudgeLimit { item: InputItem::SIZE, min: 5, max: 100 };
pub const BLACK_HOLES: JudgeLimit = JudgeLimit { item: BLACK_HOLE_COUNT, min: 0, max: 5 };
