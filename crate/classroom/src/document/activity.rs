//! What is being done with a document's board.

use gridstep_core::Mistakes;
use gridstep_core::traits::GoalKind;
use gridstep_games::view::Question;
use serde::{Deserialize, Serialize};

use super::{Document, Puzzle};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Activity {
    Simulating(Simulation),
    /// The document's case and launch are the player's attempt.
    Trying(Puzzle),
    /// A scene of a lesson. Its `task` is one of the two activities above.
    Scene {
        course: Course,
        task: Box<Activity>,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Simulation {
    /// If there is a question, the outcome is hidden until the student has answered it.
    #[serde(default)]
    pub question: Option<Question>,
    /// If there are any mistakes, the mistaken game is shown beside the right one.
    pub mistakes: Mistakes,
    /// A program's recorded path as the checker packs it, which is shown instead of the mistaken game. It starts with
    /// the fingerprint of the cases that it was recorded on.
    #[serde(default, skip_serializing_if = "Vec::is_empty", with = "serde_bytes")]
    #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array", optional))]
    pub trail: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Course {
    /// The game's built-in lesson, at this scene. Scenes count from 0.
    BuiltIn(u32),
    Own(Lesson),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Lesson {
    pub title: String,
    /// There is at least one scene. A scene cannot hold another lesson.
    #[cfg_attr(feature = "typescript", tsify(type = "Doc[]"))]
    pub scenes: Vec<Document>,
    pub current: u32,
    /// Students' answers are kept, to be handed in.
    pub is_homework: bool,
    /// The solution's code is not offered.
    pub hides_listing: bool,
}

impl Activity {
    /// Returns the activity inside a scene, or this activity if it is not a scene.
    pub fn task(&self) -> &Self {
        if let Self::Scene { task, .. } = self { task.task() } else { self }
    }

    /// Returns the question whose answer the page must hide, if there is one.
    pub fn question(&self) -> Option<Question> {
        match self {
            Self::Simulating(simulation) => simulation.question,
            Self::Trying(puzzle) => {
                matches!(puzzle.goal()?.kind, GoalKind::Launch | GoalKind::Guess).then_some(Question::Answer)
            }
            Self::Scene { task, .. } => task.question(),
        }
    }
}

impl Document {
    pub fn into_scene(self, course: Course) -> Self {
        Self { activity: Activity::Scene { course, task: Box::new(self.activity) }, ..self }
    }
}
