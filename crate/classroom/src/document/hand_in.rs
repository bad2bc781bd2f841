//! What a student sends back from a homework. It holds answers and no verdicts.

use gridstep_core::{Launch, Point};
use gridstep_games::Case;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct HandIn {
    pub name: String,
    /// Of the lesson.
    pub title: String,
    /// One for each of its questions.
    pub answers: Vec<HandInAnswer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct HandInAnswer {
    /// The print of what was asked, which outlasts a new order of scenes or a corrected text.
    /// Answers with the same print belong to the questions with that print, in order.
    pub fingerprint: u32,
    pub reply: Reply,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Reply {
    Blank,
    /// The student had the answer shown.
    Looked,
    Number(u32),
    Cell(Point),
    Words(String),
    Attempt {
        case: Case,
        #[serde(default)]
        launch: Option<Launch>,
        guess: u32,
    },
}
