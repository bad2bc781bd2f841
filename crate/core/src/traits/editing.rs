//! The editor's actions. Each returns the changed case, or `None` if the rules do not allow the change.

use super::Rules;
use crate::{Phrase, Point, Size};

pub trait Editing: Rules {
    /// The actions that only this game has.
    type Edit;

    /// The values that [`Editing::painted`] takes.
    fn paint_values() -> Vec<i16>;

    /// Gives each cell of a straight stroke a value. The stroke may leave the board.
    fn painted(&self, from: Point, to: Point, value: i16) -> Option<Self>;

    /// Tells the user why painting this cell does less, or more, than they asked for.
    fn paint_remark(&self, at: Point, value: i16) -> Option<Phrase>;

    /// Returns the case on a board as near to this size as the game allows. The top left corner is kept.
    fn resized(&self, size: Size) -> Self;

    fn edited(&self, edit: Self::Edit) -> Option<Self>;
}
