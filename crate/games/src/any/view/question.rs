//! Gives a case's solution and replay without what an open question must hide, and finds the question's answer.

use gridstep_core::scores::Scores;
use gridstep_core::timeline::Timeline;
use gridstep_core::traits::Rules;
use gridstep_core::{InputError, Launch, Point};
use serde::{Deserialize, Serialize};

use super::Recording;
use crate::{Case, ListedGame, with_case};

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
    pub answer: Option<u32>,
    pub best: Option<Launch>,
    pub scores: Option<Scores>,
}

/// Solves the case. If a question is open, it only checks that the case can be played, and returns no answer.
pub fn solution(case: &Case, is_open: bool) -> Result<VisibleSolution, InputError> {
    if is_open {
        return case.answer().map(|_| VisibleSolution::default());
    }
    let (answer, scores) =
        with_case!(case, typed => typed.solve().map(|solved| (solved.answer, solved.scores)))?;
    let best = scores.as_ref().and_then(Scores::best).map(|(launch, _)| launch);
    Ok(VisibleSolution { answer: Some(answer), best, scores })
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
    Number(u32),
}

/// Records the game of `launch` if that is valid, and otherwise of the best launch. Passing `best` saves solving the
/// case again.
pub fn replay(
    case: &Case,
    launch: Option<Launch>,
    best: Option<Launch>,
    question_state: Option<QuestionState>,
) -> Result<ReplayResult, InputError> {
    with_case!(case, typed => replay_typed(typed, launch.filter(|launch| typed.can_launch_from(launch.at)), best, question_state))
}

fn replay_typed<G: ListedGame>(
    typed: &G,
    launch: Option<Launch>,
    best: Option<Launch>,
    question_state: Option<QuestionState>,
) -> Result<ReplayResult, InputError> {
    let until = |last| {
        Ok::<_, InputError>(
            typed.start(launch.or(best))?.map(|mut game| Timeline::record_until(&mut game, last)),
        )
    };
    let Some(QuestionState { question, step, is_open: true }) = question_state else {
        let timeline = until(usize::MAX)?;
        let correct_answer = question_state
            .map(|question_state| correct_answer(typed, timeline.as_ref(), question_state))
            .transpose()?;
        return Ok(ReplayResult { recording: timeline.map(Recording::of::<G>), correct_answer });
    };
    if G::HAS_LAUNCHES && question == Question::Answer && launch.is_none() {
        return Ok(ReplayResult { recording: None, correct_answer: None });
    }
    // The last step is the answer, so a question that is asked there or later goes back to the start.
    let step = step as usize;
    let goes_on = until(step.saturating_add(1))?.is_some_and(|timeline| timeline.last_step() > step);
    let timeline = until(if goes_on { step } else { 0 })?;
    let recording = timeline.map(|timeline| Recording { is_cut: true, ..Recording::of::<G>(timeline) });
    Ok(ReplayResult { recording, correct_answer: None })
}

fn correct_answer<G: Rules>(
    typed: &G,
    timeline: Option<&Timeline<G::Event>>,
    question_state: QuestionState,
) -> Result<CorrectAnswer, InputError> {
    let last = timeline.map_or(0, Timeline::last_step);
    let shown_at = if question_state.question == Question::NextCell {
        last.min((question_state.step as usize).saturating_add(1))
    } else {
        last
    };
    let frame = timeline.map(|timeline| timeline.frame(shown_at));
    let value = match (question_state.question, frame) {
        // In its last step a piece may crash into a cell without getting there.
        (Question::NextCell, Some(frame)) => {
            Prediction::Cell(if shown_at == last { frame.entered } else { frame.at })
        }
        (Question::FinalCount, Some(frame)) => Prediction::Number(frame.count),
        _ => Prediction::Number(typed.answer()?),
    };
    Ok(CorrectAnswer { value, shown_at: shown_at as u32 })
}
