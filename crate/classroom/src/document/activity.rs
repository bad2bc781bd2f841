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
    /// A scene of a lesson, in which one of the others goes on.
    Scene {
        course: Course,
        task: Box<Activity>,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Simulation {
    /// With a question, the outcome is withheld until it has been answered.
    #[serde(default)]
    pub question: Option<Question>,
    /// With any, the mistaken game is shown beside the right one.
    pub mistakes: Mistakes,
    /// A program's path, packed by `follow`, to be shown in place of that. It starts with the print of its cases.
    #[serde(default, skip_serializing_if = "Vec::is_empty", with = "serde_bytes")]
    #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array", optional))]
    pub trail: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Course {
    /// This scene, from 0, of the game's ready lesson.
    BuiltIn(u32),
    Own(Lesson),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Lesson {
    pub title: String,
    /// At least one. None is a scene of a lesson itself.
    #[cfg_attr(feature = "typescript", tsify(type = "Doc[]"))]
    pub scenes: Vec<Document>,
    pub current: u32,
    /// Students' answers are kept, to be handed in.
    pub is_homework: bool,
    /// The solution's code is not offered.
    pub hides_listing: bool,
}

impl Activity {
    /// What goes on, be it in a scene or not.
    pub fn task(&self) -> &Self {
        if let Self::Scene { task, .. } = self { task.task() } else { self }
    }

    /// What is asked that the page would otherwise show.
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
