//! What it takes to follow somebody's program through a game, by the cells that it looks at.

use super::Rules;
use crate::Point;

pub trait Following: Rules {
    /// The variables in a line of a program's log. With launches: the launch cell, the cell, the count.
    const LOGGED: &'static [&'static str] = &["r", "c"];
    /// Small inputs on which a program shows how it is to be read, with a slash for each line break.
    const CALIBRATION_INPUTS: &'static [&'static str];
    /// What a step with these events means to a program.
    fn stride(events: &[Self::Event]) -> Stride;

    /// Where a piece that enters a cell comes out.
    fn exit(&self, at: Point) -> Point {
        at
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Stride {
    /// A right program need not look at the cell.
    pub is_optional: bool,
    /// The piece goes back the way it came, so a right program may stop here and work the rest out.
    pub reverses: bool,
}
