//! What a person has open. Undo, autosave, files and links all hold documents.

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
pub use puzzle::{EXPOSE, Puzzle, goals};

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

    /// The cases and the answers that came with them, without anything that a text of them would not hold.
    pub fn into_input(self) -> Input {
        Input { game: self.game, cases: self.cases, expected: self.expected }
    }

    /// The document turned to a comparison on its own cases. A puzzle or a lesson's scene is left as it is.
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
