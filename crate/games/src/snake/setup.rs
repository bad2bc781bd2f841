//! The input of one game of Snake. Every way to build one checks it, so any `Setup` can be played.

use gridstep_core::grid::PointSet;
use gridstep_core::limits::MAX_STEP;
use gridstep_core::{InputError, Point, Side};
use serde::Deserialize;

use super::{errors, judge};

/// Where the snake starts, facing right.
pub const START: Point = Point::new(1, 1);
/// This is a thousand times the judge's limit, and bounds the memory that a case can take.
pub const MAX_TURNS: usize = 100_000;

/// A quarter turn, made after the move of `second`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Turn {
    pub second: u32,
    pub side: Side,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    size: u16,
    apples: Vec<Point>,
    turns: Vec<Turn>,
}

impl Setup {
    pub fn empty(size: u16) -> Self {
        Self { size, apples: Vec::new(), turns: Vec::new() }
    }

    /// A game with these apples and no turns. An error gives the index of the apple at fault.
    pub fn with_apples(size: u16, apples: Vec<Point>) -> Result<Self, (usize, InputError)> {
        let mut seen = PointSet::new(if apples.is_empty() { 0 } else { size });
        for (index, &apple) in apples.iter().enumerate() {
            if !apple.is_on_board(size) {
                return Err((index, errors::apple_off_board(size)));
            } else if apple == START {
                return Err((index, errors::apple_on_start()));
            } else if !seen.insert(apple) {
                return Err((index, errors::apple_repeated(apple)));
            }
        }
        Ok(Self { size, apples, turns: Vec::new() })
    }

    /// Builds a game from these apples and turns, and leaves out any that would break the rules.
    pub fn fitting(
        size: u16,
        apples: impl IntoIterator<Item = Point>,
        turns: impl IntoIterator<Item = Turn>,
    ) -> Self {
        let mut taken = PointSet::of(size, [START]);
        let apples = apples.into_iter().filter(|&at| at.is_on_board(size) && taken.insert(at)).collect();
        let mut setup = Self { size, apples, turns: Vec::new() };
        for turn in turns {
            setup.push_turn(turn).ok();
        }
        setup
    }

    /// The same board with other turns, as far as they fit.
    pub fn with_turns(&self, turns: impl IntoIterator<Item = Turn>) -> Self {
        Self::fitting(self.size, self.apples.iter().copied(), turns)
    }

    /// Adds a turn after all the others.
    pub fn push_turn(&mut self, turn: Turn) -> Result<(), InputError> {
        let previous = self.turns.last().map_or(0, |last| last.second);
        if !(1..=MAX_STEP).contains(&turn.second) {
            Err(InputError::OutOfRange { item: judge::SECOND, min: 1, max: MAX_STEP as i32 })
        } else if turn.second <= previous {
            Err(errors::turn_order(turn.second, previous))
        } else if self.turns.len() == MAX_TURNS {
            Err(InputError::OutOfRange { item: judge::TURN_COUNT, min: 0, max: MAX_TURNS as i32 })
        } else {
            self.turns.push(turn);
            Ok(())
        }
    }

    pub fn size(&self) -> u16 {
        self.size
    }

    pub fn apples(&self) -> &[Point] {
        &self.apples
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }
}
