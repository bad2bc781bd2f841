//! What can happen to the ball in a step.

use gridstep_core::Direction;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum PinballEvent {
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
    Ended {
        cause: PinballCause,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum PinballCause {
    LaunchCell,
    BlackHole,
    /// Only in a mistaken game: the program never tries this launch, or gives it up.
    Stopped,
    /// Only in a mistaken game: the ball would go round for ever.
    Loop,
}
