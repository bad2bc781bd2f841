//! What the two games have in common: they advance one step at a time and say what happened.

use arrayvec::ArrayVec;
use serde::Serialize;

use crate::{Direction, Point, Side};

/// A game in progress. The timeline, the text trace and the library are written once against this.
pub trait Game {
    /// Makes one move and returns its events, in order. A game that is over returns none.
    fn step(&mut self) -> Events;

    /// How things stand after the latest step.
    fn frame(&self) -> Frame;
}

pub type Events = ArrayVec<Event, 4>;

/// The moving piece after a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Frame {
    /// The cell that the step moved into. It may be in the ring round the board.
    pub entered: Point,
    /// Where the piece is now. This differs from `entered` after a teleport or a crash.
    pub at: Point,
    pub direction: Direction,
    /// The ball's score, or the snake's length.
    pub count: u32,
}

/// One thing that happened in a step. Where it happened is in the step's [`Frame`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "GameEvent"))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event {
    Moved {
        direction: Direction,
    },
    /// The ball met `block`, numbered as in the input; the wall counts as block 5.
    Bounced {
        block: u8,
        face: Face,
        to: Direction,
    },
    Teleported {
        wormhole: u8,
    },
    Ate,
    TailFreed,
    Turned {
        side: Side,
        to: Direction,
    },
    Ended {
        cause: Cause,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Face {
    Slope,
    Flat,
    Wall,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    LaunchCell,
    BlackHole,
    Wall,
    Body,
    Tail,
    /// Only in a mistaken game: the program ends it, or never starts it, for no reason in the rules.
    Stopped,
    /// Only in a mistaken game: it would go round for ever.
    Loop,
}
