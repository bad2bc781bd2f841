//! The editor's actions. Each gives the case after it, or `None` where the rules do not allow it.

use super::Rules;
use crate::Point;

pub trait Editing: Rules {
    /// The actions that only this game has.
    type Edit;

    /// Gives each cell of a straight stroke a value; 0 erases. The stroke may leave the board.
    fn painted(&self, from: Point, to: Point, value: i8) -> Option<Self>;

    /// Keeps the top left corner.
    fn resized(&self, size: u16) -> Self;

    fn edited(&self, edit: Self::Edit) -> Option<Self>;
}
