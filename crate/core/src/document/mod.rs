//! What a person has open. Undo, autosave, files and links all hold documents.

mod activity;
mod hand_in;
mod puzzle;

use serde::{Deserialize, Serialize};

pub use activity::{Activity, Course, Lesson, Question, Study};
pub use hand_in::{Answer, HandIn, Reply};
pub use puzzle::{EXPOSE, Puzzle, goals};

use crate::{Case, GameId, Launch};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "Doc"))]
#[serde(rename_all = "camelCase")]
pub struct Document {
    pub game: GameId,
    /// At least one, all of `game`.
    pub cases: Vec<Case>,
    pub selected: u32,
    /// The launch being replayed; without one, the best is.
    #[serde(default)]
    pub launch: Option<Launch>,
    pub step: u32,
    /// Answers that came with the input, in case order.
    pub expected: Vec<Expected>,
    #[serde(default)]
    pub caption: Option<Caption>,
    pub activity: Activity,
    /// What its owner calls the board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Tells a lesson's scene from its others, however alike they are and wherever it is moved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scene_id: Option<u32>,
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

/// The answer that an input gave for one of its cases, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Expected {
    pub case: u32,
    pub answer: u32,
}

impl Document {
    pub fn new(game: GameId, cases: Vec<Case>) -> Self {
        let activity = Activity::Simulating(Study::default());
        Self {
            game,
            cases,
            selected: 0,
            launch: None,
            step: 0,
            expected: Vec::new(),
            caption: None,
            activity,
            name: None,
            scene_id: None,
        }
    }

    pub fn of(case: Case) -> Self {
        Self::new(case.game(), vec![case])
    }
}
