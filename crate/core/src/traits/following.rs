//! What the checker needs in order to follow a student's program through a game, by the cells that the program reads.

use super::Rules;
use crate::Point;

pub trait Following: Rules {
    /// The variables that a program prints in each line of its log. A game with launches lists the launch cell, the
    /// current cell and the count.
    const LOGGED: &'static [&'static str] = &["r", "c"];
    /// Small inputs with known paths. The checker runs a program on them to learn how it stores the board. A slash
    /// stands for a line break.
    const CALIBRATION_INPUTS: &'static [&'static str];
    /// Says what a right program may leave out in a step with these events.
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
