//! Compares a program's arrays with the rules' board, and finds the first cell that differs.
//!
//! Nothing says which array is the program's board, or how it stores it. So the program is first recorded on small
//! inputs. If on those that it gets right an array goes through the same states as the rules' board, that array is
//! compared on the failing input too. Otherwise nothing is claimed.
//!
//! This module works on any game whose replay changes its grids. It runs nothing, and reads no source code.

mod difference;
mod encoding;
mod matching;
mod states;

use gridstep_core::Phrase;
use gridstep_games::{Case, GameId, generate};
use serde::Serialize;

use crate::hunt::judge::{RunResult, judge};
use crate::hunt::record::answers;
use crate::recording::{Recording, RecordingError, SourceMap, Trace};
pub use difference::Difference;
use states::Run;

/// A wrong program gets only some inputs right, and of those only some show a change. This many leave enough of them.
const CALIBRATION_COUNT: usize = 24;
/// The calibration inputs are the first of these random ones that change the board, but in few steps.
const CANDIDATE_COUNT: usize = 400;
const MAX_CALIBRATION_STEPS: usize = 60;

/// A program's run on the failing input, and what comparing it with the rules has shown.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ComparedRun {
    /// See [`Recording::pack`].
    #[serde(skip)]
    pub recording: Vec<u8>,
    pub difference: Option<Difference>,
    /// The difference, or else that an array is right throughout. There is none if no array could be compared.
    pub sentence: Option<Phrase>,
    /// On what the comparison rests.
    pub evidence: Option<Phrase>,
    /// Steps of the recording, each with the step of the rules that it corresponds to.
    pub matching_steps: Vec<[u32; 2]>,
}

pub fn calibration_inputs(game: GameId) -> Vec<Vec<Case>> {
    let is_useful = |case: &Case| {
        let recording = case.record(None, MAX_CALIBRATION_STEPS).ok().flatten();
        recording
            .is_some_and(|each| each.last_step() < MAX_CALIBRATION_STEPS && !each.changes.items.is_empty())
    };
    let cases = generate::small_cases(game, 0).take(CANDIDATE_COUNT).filter(is_useful);
    cases.take(CALIBRATION_COUNT).map(|case| vec![case]).collect()
}

/// `runs` are those of the recorded copy on the calibration inputs, and last on the failing `case`. `plain` is that of
/// the program itself on that case.
pub fn compare(
    case: &Case,
    source_map: &SourceMap,
    runs: &[RunResult],
    plain: &RunResult,
) -> Result<ComparedRun, RecordingError> {
    let (own, calibration_runs) = runs.split_last().ok_or(RecordingError::NotBuilt)?;
    let recording = Trace::new(source_map, own).record(plain)?.recording;
    let right_run = |(input, run): (&Vec<Case>, &RunResult)| -> Option<(Case, Recording)> {
        let trace = Trace::new(source_map, run);
        let plain =
            Some(trace.plain_run()).filter(|plain| judge(case.game(), &answers(input), plain).0.is_none())?;
        Some((input[0].clone(), trace.record(&plain).ok()?.recording))
    };
    let right: Vec<_> =
        calibration_inputs(case.game()).iter().zip(calibration_runs).filter_map(right_run).collect();
    let right: Vec<_> = right.iter().filter_map(|(case, recording)| Run::new(case, recording)).collect();
    let unexplained = ComparedRun {
        recording: recording.pack(),
        difference: None,
        sentence: None,
        evidence: None,
        matching_steps: Vec::new(),
    };
    let Some(failing) = Run::new(case, &recording) else { return Ok(unexplained) };
    Ok(difference::explain(&matching::matches(&right), &failing, unexplained))
}
