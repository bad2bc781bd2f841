//! Gives the page what it draws: a case, its solution and its replay.

use gridstep_classroom::document::Activity;
use gridstep_core::traits::Workload;
use gridstep_core::{Launch, Phrase, Size};
use gridstep_games::GameId;
use gridstep_games::view::{self, CorrectAnswer, Question, QuestionState};
use gridstep_wasm_shared::{Replay, Result, from_js, option_to_js, to_js};
use js_sys::{Int16Array, Uint8Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::cases::unpack;
use crate::documents::Cases;
use crate::score_map::ScoreMap;

#[derive(Serialize, Tsify)]
pub struct CaseView {
    game: GameId,
    size: Size,
    /// The value of each cell, row by row. An empty cell is 0.
    #[serde(with = "preserve")]
    #[tsify(type = "Int16Array")]
    cells: Int16Array,
    /// The header's numbers other than the size, and the piece that it places.
    numbers: Vec<i32>,
    piece: Option<Launch>,
    schedule: Schedule,
    /// A sentence that says which of the judge's limits the case breaks, if any.
    outside: Option<Phrase>,
}

/// The actions that the input schedules, such as turns. Each has a step and a value, and the earliest comes first.
#[derive(Serialize, Tsify)]
pub struct Schedule {
    #[serde(with = "preserve")]
    #[tsify(type = "Uint32Array")]
    steps: Uint32Array,
    #[serde(with = "preserve")]
    #[tsify(type = "Uint8Array")]
    values: Uint8Array,
}

#[wasm_bindgen]
pub fn view(packed: &[u8]) -> Result<Ts<CaseView>> {
    let case = unpack(packed)?;
    let view::CaseView { cells, numbers, piece, schedule } = view::CaseView::of(&case);
    let (steps, values): (Vec<u32>, Vec<u8>) = schedule.into_iter().unzip();
    to_js(&CaseView {
        game: case.game(),
        size: case.dimensions(),
        numbers,
        piece,
        cells: cells[..].into(),
        schedule: Schedule { steps: steps[..].into(), values: values[..].into() },
        outside: case.outside_judge().map(|limit| limit.phrase().into_sentence()),
    })
}

/// Returns the question that an activity asks, if any. The page hides the answer while the question is open.
#[wasm_bindgen]
pub fn question(activity: Ts<Activity>) -> Result<Option<Ts<Question>>> {
    option_to_js(from_js(activity)?.question())
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SolveResult {
    game: GameId,
    answer: Option<i64>,
    rest_of_output: Vec<i64>,
    best: Option<Launch>,
    score_map: Option<ScoreMap>,
}

/// Solves a case, and throws if it cannot be played yet. `is_open` says that a question is still unanswered, in which
/// case the result has no answer or scores.
#[wasm_bindgen]
pub fn solve(packed: &[u8], is_open: bool) -> Result<Ts<SolveResult>> {
    let case = unpack(packed)?;
    let view::VisibleSolution { answer, rest_of_output, best, scores } = view::solution(&case, is_open)?;
    let score_map =
        scores.map(|scores| ScoreMap::new(&scores.to_flat(), case.size(), answer.unwrap_or(0) as u32));
    to_js(&SolveResult { game: case.game(), answer, rest_of_output, best, score_map: score_map.transpose()? })
}

/// Makes a score map from partial scores, such as those that a solver has found so far in its animation.
#[wasm_bindgen(js_name = scoreMap)]
pub fn score_map(scores: &[i32], size: u16, best: u32) -> Result<Ts<ScoreMap>> {
    to_js(&ScoreMap::new(scores, size, best)?)
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReplayResult {
    replay: Option<Replay>,
    correct_answer: Option<CorrectAnswer>,
}

#[wasm_bindgen]
pub fn play(
    packed: &[u8],
    launch: Option<Ts<Launch>>,
    best: Option<Ts<Launch>>,
    question_state: Option<Ts<QuestionState>>,
) -> Result<Ts<ReplayResult>> {
    let (launch, best) = (launch.map(from_js).transpose()?, best.map(from_js).transpose()?);
    let view::ReplayResult { recording, correct_answer } =
        view::replay(&*unpack(packed)?, launch, best, question_state.map(from_js).transpose()?)?;
    to_js(&ReplayResult { replay: recording.map(Replay::from), correct_answer })
}

/// Returns the answer to each case, or NaN for a case that cannot be played yet.
#[wasm_bindgen]
pub fn answers(cases: Ts<Cases>) -> Result<Vec<f64>> {
    Ok(from_js(cases)?.0.iter().map(|case| case.answer().map_or(f64::NAN, |answer| answer as f64)).collect())
}

#[wasm_bindgen]
pub fn workload(packed: &[u8]) -> Result<Ts<Workload>> {
    to_js(&view::workload(&*unpack(packed)?))
}

/// Returns the lookup table that a game's listings use, row by row.
#[wasm_bindgen]
pub fn table(game: Ts<GameId>) -> Result<Vec<u8>> {
    Ok(view::table(from_js(game)?))
}
