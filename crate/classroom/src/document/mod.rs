//! A document is everything that a person has open: the cases, the step, and the lesson or puzzle around them. Undo,
//! autosave, files and links all hold documents. This folder does not know how they are stored.
//!
//! The page's saved boards carry a hash that covers the serialised field names, so those names must not change.

mod activity;
mod hand_in;
mod puzzle;

use gridstep_core::Launch;
use gridstep_games::mistakes::compare::ComparisonView;
use gridstep_games::text::{Expected, Input};
use gridstep_games::{Case, GameId};
use serde::{Deserialize, Serialize};

pub use activity::{Activity, Course, Lesson, Simulation};
pub use hand_in::{HandIn, HandInAnswer, Reply};
pub use puzzle::{CHANGE, EXPOSE, Puzzle, goals};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "Doc"))]
#[serde(rename_all = "camelCase")]
pub struct Document {
    pub game: GameId,
    /// There is at least one case, and all belong to `game`.
    pub cases: Vec<Case>,
    pub selected: u32,
    /// The launch that is replayed. If this is `None`, the best launch is replayed.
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
    /// Identifies a scene within its lesson, even if another scene has the same board or the scene is moved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scene_id: Option<u32>,
}

/// The author's texts for a document. They are always shown as plain text, never as HTML.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Caption {
    pub title: String,
    pub text: String,
    pub question: String,
    /// Shown once the question has been answered.
    pub explanation: String,
}

impl Document {
    pub fn new(game: GameId, cases: Vec<Case>) -> Self {
        let activity = Activity::Simulating(Simulation::default());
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

    /// Returns only what the input text holds: the cases and their expected answers.
    pub fn into_input(self) -> Input {
        Input { game: self.game, cases: self.cases, expected: self.expected }
    }

    /// Returns the document showing a comparison on its own cases. A puzzle or a lesson's scene is returned unchanged.
    pub fn with_comparison(self, view: ComparisonView) -> Self {
        let Activity::Simulating(Simulation { question, .. }) = self.activity else { return self };
        let ComparisonView { selected, launch, step, mistakes, trail, .. } = view;
        Self {
            selected,
            launch,
            step,
            activity: Activity::Simulating(Simulation { question, mistakes, trail }),
            ..self
        }
    }
}

impl From<Input> for Document {
    fn from(Input { game, cases, expected }: Input) -> Self {
        Self { expected, ..Self::new(game, cases) }
    }
}

impl From<ComparisonView> for Document {
    fn from(view: ComparisonView) -> Self {
        Self::new(view.game, view.cases.clone()).with_comparison(view)
    }
}
