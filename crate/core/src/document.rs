//! What a person has open. Undo, autosave, files and links all hold documents.

use serde::{Deserialize, Serialize};

use crate::pinball::Launch;
use crate::{Case, GameId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "Doc"))]
pub struct Document {
    pub game: GameId,
    /// At least one, all of `game`.
    pub cases: Vec<Case>,
    pub selected: u32,
    /// The pinball launch being replayed; without one, the best is.
    #[serde(default)]
    pub launch: Option<Launch>,
    pub step: u32,
    /// Answers that came with the input, in case order.
    pub expected: Vec<Expected>,
}

/// The answer that an input gave for one of its cases, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Expected {
    pub case: u32,
    pub answer: u32,
}

impl Document {
    pub fn new(game: GameId, cases: Vec<Case>) -> Self {
        Self { game, cases, selected: 0, launch: None, step: 0, expected: Vec::new() }
    }

    pub fn of(case: Case) -> Self {
        Self::new(case.game(), vec![case])
    }
}
