//! What a person has open. Undo, autosave, files and links all hold documents.

use crate::mistakes::Mistakes;
use crate::puzzle::Puzzle;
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
    #[serde(default)]
    pub caption: Option<Caption>,
    /// With a question, the outcome is hidden until it has been answered.
    #[serde(default)]
    pub question: Option<Question>,
    /// The lesson that this document is a scene of.
    #[serde(default)]
    pub lesson: Option<Lesson>,
    /// With any, the mistaken game is shown beside the right one.
    #[serde(default)]
    pub mistakes: Mistakes,
    /// The puzzle that this document is an attempt at.
    #[serde(default)]
    pub puzzle: Option<Puzzle>,
}

/// Its author's words on a document. They are only ever shown as text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Caption {
    pub title: String,
    pub text: String,
    pub question: String,
    /// Shown once the question has been answered.
    pub explanation: String,
}

/// What to predict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Question {
    NextCell,
    /// The launch's score, or the snake's length, at the end.
    FinalCount,
    Answer,
}

impl Question {
    pub const ALL: [Self; 3] = [Self::NextCell, Self::FinalCount, Self::Answer];
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Lesson {
    pub title: String,
    /// At least one. None has a lesson of its own.
    #[cfg_attr(feature = "typescript", tsify(type = "Doc[]"))]
    pub scenes: Vec<Document>,
    pub current: u32,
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
        Self {
            game,
            cases,
            selected: 0,
            launch: None,
            step: 0,
            expected: Vec::new(),
            caption: None,
            question: None,
            lesson: None,
            mistakes: Mistakes::NONE,
            puzzle: None,
        }
    }

    pub fn of(case: Case) -> Self {
        Self::new(case.game(), vec![case])
    }
}
