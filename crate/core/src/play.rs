//! A game in which one piece advances a step at a time, and says what happened.

use arrayvec::ArrayVec;
use serde::Serialize;

use crate::{Direction, Point};

/// Such a game in progress.
pub trait Play {
    /// One thing that happened in a step. Where it happened is in the step's [`Frame`].
    type Event;

    /// Makes one move and returns its events, in order. A game that is over returns none.
    fn step(&mut self) -> Events<Self::Event>;

    /// Returns the state of the piece after the latest step.
    fn frame(&self) -> Frame;

    /// The cell that the latest step has changed, and by how much. `events` are those of that step.
    fn changed_cell(&self, _events: &[Self::Event]) -> Option<(Point, i8)> {
        None
    }
}

/// The events of one step. No step has more than four, so they need no allocation.
pub type Events<Event> = ArrayVec<Event, 4>;

/// The moving piece after a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Frame {
    /// The cell that the step moved into. It may be in the ring round the board.
    pub entered: Point,
    /// Where the piece is now. This differs from `entered` after a teleport or a crash.
    pub at: Point,
    pub direction: Direction,
    /// What the game counts as it goes: a score, or a length.
    pub count: u32,
}
