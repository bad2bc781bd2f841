//! Homework: the questions of a lesson, whether a reply is right, and the table of a class's hand-ins.
//!
//! It knows nothing of how the page stores lessons or replies.

mod gather;
mod status;
mod table;

use gridstep_core::traits::GoalKind;
use gridstep_games::view::{self, Prediction, Question, QuestionState};
use serde::Serialize;

use crate::document::{Activity, Lesson, Puzzle, Reply};
use crate::{Document, link, puzzle};
pub use gather::{Normalise, UnmatchedHandIn, UnmatchedReason};
pub use status::{HandInStatus, TeacherChoices};
pub use table::{Marking, Row, Table, mark};

/// A scene that asks something.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct HomeworkQuestion {
    pub scene: u32,
    pub kind: HomeworkQuestionKind,
    /// A checksum of the scene's id and of everything that the right answer depends on.
    pub fingerprint: u32,
    /// How many earlier questions have the same fingerprint. That happens for equal scenes without ids.
    pub repeat: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum HomeworkQuestionKind {
    Prediction,
    Puzzle,
    /// Answered in words, which only the teacher can judge.
    Written,
}

pub fn questions(lesson: &Lesson) -> Vec<HomeworkQuestion> {
    let mut found: Vec<HomeworkQuestion> = Vec::new();
    for (index, scene) in (0..).zip(&lesson.scenes) {
        let Some((kind, fingerprint)) = question_in(scene) else { continue };
        let repeat = found.iter().filter(|earlier| earlier.fingerprint == fingerprint).count() as u32;
        found.push(HomeworkQuestion { scene: index, kind, fingerprint, repeat });
    }
    found
}

/// Returns the kind and the fingerprint of a scene's question, or `None` if the scene asks nothing.
fn question_in(scene: &Document) -> Option<(HomeworkQuestionKind, u32)> {
    let wording = scene.caption.as_ref().map_or("", |caption| caption.question.trim());
    let (kind, words) = match scene.activity.task() {
        Activity::Trying(_) => (HomeworkQuestionKind::Puzzle, ""),
        task if task.question().is_some() => (HomeworkQuestionKind::Prediction, ""),
        _ if wording.is_empty() => return None,
        // Without an id, only its words tell a written question from another on the same board.
        _ => (HomeworkQuestionKind::Written, if scene.scene_id.is_some() { "" } else { wording }),
    };
    let mut bare = Document { caption: None, name: None, expected: Vec::new(), ..scene.clone() };
    match scene.activity.question() {
        Some(Question::Answer) => (bare.step, bare.launch) = (0, None),
        Some(Question::FinalCount) => bare.step = 0,
        Some(Question::NextCell) | None => {}
    }
    let mut content = link::content(&bare);
    content.extend(words.as_bytes());
    Some((kind, gridstep_core::bytes::CRC.checksum(&content)))
}

/// The right answer to a scene's prediction, or to a puzzle that asks for a number.
pub fn correct_answer(scene: &Document) -> Option<Prediction> {
    if matches!(scene.activity.task(), Activity::Trying(puzzle) if puzzle.goal()?.kind != GoalKind::Guess) {
        return None;
    }
    let (case, question) = (scene.cases.get(scene.selected as usize)?, scene.activity.question()?);
    let best = view::solution(case, false).ok()?.best;
    let play = |step, is_open| {
        view::replay(case, scene.launch, best, Some(QuestionState { question, step, is_open })).ok()
    };
    // The student is asked about the last step that is shown, which is not always the scene's step.
    let step = play(scene.step, true)?.recording.map_or(0, |recording| recording.track.at.len() as u32 - 1);
    Some(play(step, false)?.correct_answer?.value)
}

/// Turns a reply to a scene's puzzle into a document. The puzzle comes from the teacher's lesson, not from the reply.
pub fn attempt(scene: &Document, reply: &Reply) -> Option<Document> {
    let (Activity::Trying(puzzle), Reply::Attempt { case, launch, guess }) = (scene.activity.task(), reply)
    else {
        return None;
    };
    let attempt = Puzzle { guess: *guess, is_handed_in: true, ..puzzle.clone() }.attempt(case.clone());
    (case.game() == scene.game).then(|| Document {
        launch: *launch,
        caption: scene.caption.clone(),
        ..attempt
    })
}

fn is_right(scene: &Document, correct_answer: Option<Prediction>, reply: &Reply) -> bool {
    match *reply {
        Reply::Number(number) => correct_answer == Some(Prediction::Number(number)),
        Reply::Cell(at) => correct_answer == Some(Prediction::Cell(at)),
        _ => {
            attempt(scene, reply).as_ref().and_then(puzzle::verdict).is_some_and(|verdict| verdict.is_solved)
        }
    }
}
