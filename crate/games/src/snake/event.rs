//! What can happen to the snake in a second.

use gridstep_core::{Direction, Side};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum SnakeEvent {
    Moved { direction: Direction },
    Ate,
    TailFreed,
    Turned { side: Side, to: Direction },
    Ended { cause: SnakeCause },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum SnakeCause {
    Wall,
    Body,
    Tail,
    /// Only in a mistaken game: the program ends it for no reason in the rules.
    Stopped,
}
