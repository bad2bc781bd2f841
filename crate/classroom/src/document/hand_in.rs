//! What a student sends back from a homework. It holds the answers, but not whether they are right, so a student cannot
//! forge a mark.

use gridstep_core::{Launch, Point};
use gridstep_games::Case;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct HandIn {
    pub name: String,
    /// The title of the lesson.
    pub title: String,
    /// There is one answer for each of the lesson's questions.
    pub answers: Vec<HandInAnswer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct HandInAnswer {
    /// Identifies the question, even after the teacher has reordered the scenes or corrected a text. If several
    /// questions have the same fingerprint, their answers are matched in order.
    pub fingerprint: u32,
    pub reply: Reply,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Reply {
    Blank,
    /// The student chose to see the answer instead of giving one.
    Looked,
    Number(i64),
    Cell(Point),
    Words(String),
    Attempt {
        case: Case,
        #[serde(default)]
        launch: Option<Launch>,
        guess: u32,
    },
}
