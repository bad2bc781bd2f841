//! Puzzles: a board, a goal, and the verdict on an attempt.
//!
//! A document with a puzzle is an attempt at it: its first case and its launch are the player's, and
//! the puzzle keeps the board as it was set.

mod blocks;
pub mod invent;
pub mod solve;
pub mod verdict;

use serde::{Deserialize, Serialize};

use crate::mistakes::Mistakes;
use crate::{Case, Document, GameId, Point};

/// Links store a goal by its position here, so new ones go at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    BestLaunch,
    /// Place some of `blocks` on empty cells that are not `locked`, for a best score of `target` or more.
    PlaceBlocks,
    WhenItEnds,
    /// Choose turns that eat every apple within `target` seconds.
    EatInSeconds,
    /// The same, with at most `target` turns.
    EatInTurns,
    /// Build a board on which `mistakes` give the wrong outcome.
    Expose,
}

impl Goal {
    pub const ALL: [Self; 6] = [
        Self::BestLaunch,
        Self::PlaceBlocks,
        Self::WhenItEnds,
        Self::EatInSeconds,
        Self::EatInTurns,
        Self::Expose,
    ];

    pub fn suits(self, game: GameId) -> bool {
        self == Self::Expose
            || matches!(self, Self::BestLaunch | Self::PlaceBlocks) == (game == GameId::Pinball)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Puzzle {
    pub goal: Goal,
    pub start: Case,
    pub target: u32,
    /// Block numbers, 1 to 5; each entry can be placed once.
    pub blocks: Vec<u8>,
    pub locked: Vec<Point>,
    pub mistakes: Mistakes,
    /// The best that the solver reached when the puzzle was set, and whether it proved that optimal.
    pub par: u32,
    pub is_par_optimal: bool,
    /// The player's answer to [`Goal::WhenItEnds`].
    pub guess: u32,
    /// The attempt is being sent back as a solution.
    pub is_handed_in: bool,
}

impl Puzzle {
    pub fn new(goal: Goal, start: Case) -> Self {
        Self {
            goal,
            start,
            target: 0,
            blocks: Vec::new(),
            locked: Vec::new(),
            mistakes: Mistakes::NONE,
            par: 0,
            is_par_optimal: false,
            guess: 0,
            is_handed_in: false,
        }
    }

    /// An attempt that has not begun.
    pub fn document(&self) -> Document {
        self.attempt(self.start.clone())
    }

    pub fn attempt(&self, case: Case) -> Document {
        Document { puzzle: Some(self.clone()), ..Document::of(case) }
    }
}
