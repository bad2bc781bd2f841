//! A case's solution and replay, as far as a question allows, and the question's answer.

use gridstep_core::scores::Scores;
use gridstep_core::timeline::Timeline;
use gridstep_core::traits::Rules;
use gridstep_core::{Launch, Point, Problem};
use serde::{Deserialize, Serialize};

use super::Recording;
use crate::{Case, Listed, with_case};

/// What to predict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Question {
    NextCell,
    /// The frame's count at the end.
    FinalCount,
    Answer,
}

impl Question {
    pub const ALL: [Self; 3] = [Self::NextCell, Self::FinalCount, Self::Answer];
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Asking {
    pub question: Question,
    /// The step that it is asked at.
    pub step: u32,
    pub is_open: bool,
}

#[derive(Debug, Default, PartialEq)]
pub struct Solution {
    pub answer: Option<u32>,
    pub best: Option<Launch>,
    pub scores: Option<Scores>,
}

/// With `is_open`, it only finds out whether the case can be played.
pub fn solution(case: &Case, is_open: bool) -> Result<Solution, Problem> {
    if is_open {
        return case.answer().map(|_| Solution::default());
    }
    let (answer, scores) = with_case!(case, own => own.solve().map(|solved| (solved.answer, solved.scores)))?;
    let best = scores.as_ref().and_then(Scores::best).map(|(launch, _)| launch);
    Ok(Solution { answer: Some(answer), best, scores })
}

#[derive(Debug, PartialEq)]
pub struct Played {
    /// Absent where there is no launch, or the launch would give the answer away.
    pub recording: Option<Recording>,
    /// Once a question has been answered.
    pub truth: Option<Truth>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Truth {
    pub value: Prediction,
    /// The step that shows it.
    pub shown_at: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Prediction {
    Cell(Point),
    Number(u32),
}

/// The game of `launch` if it can be made, else of the best launch. Giving `best` saves solving the case again.
pub fn replay(
    case: &Case,
    launch: Option<Launch>,
    best: Option<Launch>,
    asking: Option<Asking>,
) -> Result<Played, Problem> {
    with_case!(case, own => replay_own(own, launch.filter(|launch| own.can_launch_from(launch.at)), best, asking))
}

fn replay_own<G: Listed>(
    own: &G,
    launch: Option<Launch>,
    best: Option<Launch>,
    asking: Option<Asking>,
) -> Result<Played, Problem> {
    let until = |last| {
        Ok::<_, Problem>(own.start(launch.or(best))?.map(|mut game| Timeline::record_until(&mut game, last)))
    };
    let Some(Asking { question, step, is_open: true }) = asking else {
        let timeline = until(usize::MAX)?;
        let truth = asking.map(|asking| truth(own, timeline.as_ref(), asking)).transpose()?;
        return Ok(Played { recording: timeline.map(Recording::of::<G>), truth });
    };
    if G::HAS_LAUNCHES && question == Question::Answer && launch.is_none() {
        return Ok(Played { recording: None, truth: None });
    }
    // The last step is the answer, so a question that is asked there or later goes back to the start.
    let step = step as usize;
    let goes_on = until(step.saturating_add(1))?.is_some_and(|timeline| timeline.last_step() > step);
    let timeline = until(if goes_on { step } else { 0 })?;
    let recording = timeline.map(|timeline| Recording { is_cut: true, ..Recording::of::<G>(timeline) });
    Ok(Played { recording, truth: None })
}

fn truth<G: Rules>(own: &G, timeline: Option<&Timeline<G::Event>>, asking: Asking) -> Result<Truth, Problem> {
    let last = timeline.map_or(0, Timeline::last_step);
    let shown_at = if asking.question == Question::NextCell {
        last.min((asking.step as usize).saturating_add(1))
    } else {
        last
    };
    let frame = timeline.map(|timeline| timeline.frame(shown_at));
    let value = match (asking.question, frame) {
        // In its last step a piece may crash into a cell without getting there.
        (Question::NextCell, Some(frame)) => {
            Prediction::Cell(if shown_at == last { frame.entered } else { frame.at })
        }
        (Question::FinalCount, Some(frame)) => Prediction::Number(frame.count),
        _ => Prediction::Number(own.answer()?),
    };
    Ok(Truth { value, shown_at: shown_at as u32 })
}
