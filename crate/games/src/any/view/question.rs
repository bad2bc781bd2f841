//! Gives a case's solution and replay without what an open question must hide, and finds the question's answer.

use gridstep_core::scores::Scores;

use gridstep_core::traits::{Displaying, Rules};
use gridstep_core::{InputError, Launch, Point};
use serde::{Deserialize, Serialize};

use super::Recording;
use crate::{Case, with_case, with_game};

/// What a student is asked to predict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Question {
    NextCell,
    /// The score or length at the end of the game.
    FinalCount,
    Answer,
}

impl Question {
    pub const ALL: [Self; 3] = [Self::NextCell, Self::FinalCount, Self::Answer];
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct QuestionState {
    pub question: Question,
    /// The step that it is asked at.
    pub step: u32,
    pub is_open: bool,
}

#[derive(Debug, Default, PartialEq)]
pub struct VisibleSolution {
    pub answer: Option<i64>,
    /// The numbers that the judge wants after the answer.
    pub rest_of_output: Vec<i64>,
    pub best: Option<Launch>,
    pub scores: Option<Scores>,
}

/// Solves the case. If a question is open, it only checks that the case can be played, and returns no answer.
pub fn solution(case: &Case, is_open: bool) -> Result<VisibleSolution, InputError> {
    if is_open {
        return case.answer().map(|_| VisibleSolution::default());
    }
    let (mut output, scores) =
        with_case!(case, typed => typed.solve().map(|solved| (solved.output, solved.scores)))?;
    let best = scores.as_ref().and_then(Scores::best).map(|(launch, _)| launch);
    Ok(VisibleSolution { answer: Some(output.remove(0)), rest_of_output: output, best, scores })
}

#[derive(Debug, PartialEq)]
pub struct ReplayResult {
    /// This is `None` if the board has no launch, or if showing the best launch would give the answer away.
    pub recording: Option<Recording>,
    /// This is set once the student has answered.
    pub correct_answer: Option<CorrectAnswer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CorrectAnswer {
    pub value: Prediction,
    /// The step of the replay that shows the answer.
    pub shown_at: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Prediction {
    Cell(Point),
    Number(i64),
}

/// Records the game of `launch` if that is valid, and otherwise of the best launch. Passing `best` saves solving the
/// case again.
pub fn replay(
    case: &Case,
    launch: Option<Launch>,
    best: Option<Launch>,
    question_state: Option<QuestionState>,
) -> Result<ReplayResult, InputError> {
    let launch = launch.filter(|launch| case.can_launch_from(launch.at));
    let until = |last| case.record(launch.or(best), last);
    let Some(QuestionState { question, step, is_open: true }) = question_state else {
        let recording = until(usize::MAX)?;
        let correct_answer =
            question_state.map(|state| correct_answer(case, recording.as_ref(), state)).transpose()?;
        return Ok(ReplayResult { recording, correct_answer });
    };
    if question == Question::Answer
        && launch.is_none()
        && with_game!(case.game(), G => G::START_REVEALS_ANSWER)
    {
        return Ok(ReplayResult { recording: None, correct_answer: None });
    }
    // The last step is the answer, so a question that is asked there or later goes back to the start.
    let step = step as usize;
    let goes_on = until(step.saturating_add(1))?.is_some_and(|recording| recording.last_step() > step);
    let recording =
        until(if goes_on { step } else { 0 })?.map(|recording| Recording { is_cut: true, ..recording });
    Ok(ReplayResult { recording, correct_answer: None })
}

fn correct_answer(
    case: &Case,
    recording: Option<&Recording>,
    QuestionState { question, step, .. }: QuestionState,
) -> Result<CorrectAnswer, InputError> {
    let last = recording.map_or(0, Recording::last_step);
    let (value, shown_at) = match (question, recording) {
        (Question::NextCell, Some(recording)) => {
            // A piece may stay on its cell for some steps, for example while it turns.
            let (step, track) = (last.min(step as usize), &recording.track);
            let next = (step + 1..last).find(|&next| track.entered[next] != track.at[step]).unwrap_or(last);
            // In its last step a piece may crash into a cell without getting there.
            (Prediction::Cell(if next == last { track.entered[next] } else { track.at[next] }), next)
        }
        (Question::FinalCount, Some(recording)) => {
            (Prediction::Number(recording.frame(last).count.into()), last)
        }
        _ => (Prediction::Number(case.answer()?), last),
    };
    Ok(CorrectAnswer { value, shown_at: shown_at as u32 })
}
