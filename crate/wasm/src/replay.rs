//! What the page draws: a case, its solution and its timeline.

use gridstep_core::limits::JudgeLimit;
use gridstep_core::pinball::{Board, Cell, Launch, orbits};
use gridstep_core::timeline::Timeline;
use gridstep_core::{Case, Direction, Document, GameId, Problem, Side};
use js_sys::{Int8Array, Int32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use gridstep_boundary::{Replay, Result, from_js, to_js, unpack};

#[derive(Serialize, Tsify)]
pub struct CaseView {
    game: GameId,
    size: u16,
    /// Row by row: the judge's values for Pinball, 1 for an apple.
    #[serde(with = "preserve")]
    #[tsify(type = "Int8Array")]
    cells: Int8Array,
    apples: u32,
    /// The second of each turn, negated for a left turn.
    #[serde(with = "preserve")]
    #[tsify(type = "Int32Array")]
    turns: Int32Array,
    outside: Option<JudgeLimit>,
}

#[wasm_bindgen]
pub fn view(packed: &[u8]) -> Result<Ts<CaseView>> {
    let case = unpack(packed)?;
    let (cells, apples, turns): (Vec<i8>, _, Vec<i32>) = match &case {
        Case::Pinball(layout) => (layout.cells().iter().map(|cell| cell.value()).collect(), 0, Vec::new()),
        Case::Snake(setup) => {
            let mut cells = vec![0; usize::from(setup.size()).pow(2)];
            setup.apples().iter().for_each(|apple| cells[apple.index(setup.size())] = 1);
            let sign = |side| if side == Side::Left { -1 } else { 1 };
            let turns = setup.turns().iter().map(|turn| sign(turn.side) * turn.second as i32).collect();
            (cells, setup.apples().len() as u32, turns)
        }
    };
    let (cells, turns) = (cells[..].into(), turns[..].into());
    to_js(&CaseView {
        game: case.game(),
        size: case.size(),
        cells,
        apples,
        turns,
        outside: case.outside_judge(),
    })
}

#[derive(Default, Serialize, Tsify)]
pub struct Analysis {
    /// Why the case cannot be played yet.
    problem: Option<Problem>,
    answer: Option<u32>,
    best: Option<Launch>,
    /// Four scores a cell, row by row: right, down, left, up; -1 where there is no launch.
    #[serde(with = "preserve")]
    #[tsify(type = "Int32Array | undefined")]
    scores: JsValue,
    replay: Option<Replay>,
}

/// Solves a case and records its game: for Pinball that of `launch` if it can be made, else the best.
#[wasm_bindgen]
pub fn analyse(packed: &[u8], launch: Option<Ts<Launch>>) -> Result<Ts<Analysis>> {
    let case = unpack(packed)?;
    let mut launch = launch.map(from_js).transpose()?;
    let mut analysis = Analysis::default();
    if let Case::Pinball(layout) = &case {
        let board = match Board::new(layout) {
            Ok(board) => board,
            Err(problem) => return to_js(&Analysis { problem: Some(problem), ..analysis }),
        };
        let scores = orbits::solve(&board);
        let (best, score) = scores.best().unzip();
        launch = launch.filter(|launch| board.can_launch_from(launch.at)).or(best);
        (analysis.best, analysis.answer) = (best, score.or(Some(0)));
        analysis.scores = Int32Array::from(&scores.to_flat()[..]).into();
    }
    if let Some(mut game) = case.start(launch)? {
        let timeline = Timeline::record(game.as_mut());
        analysis.answer = analysis.answer.or(Some(timeline.last_step() as u32));
        analysis.replay = Some(timeline.into());
    }
    to_js(&analysis)
}

/// The answer to each case; -1 for one that cannot be played yet.
#[wasm_bindgen]
pub fn answers(document: Ts<Document>) -> Result<Vec<i32>> {
    Ok(from_js(document)?.cases.iter().map(|case| case.answer().map_or(-1, |answer| answer as i32)).collect())
}

/// About how many values a case has as text, and about how many steps it can take to solve.
#[wasm_bindgen]
pub fn weigh(packed: &[u8]) -> Result<Vec<u32>> {
    let case = unpack(packed)?;
    let size = u32::from(case.size());
    Ok(match &case {
        Case::Pinball(_) => vec![size * size, 4 * size * size],
        Case::Snake(setup) => {
            let pairs = (setup.apples().len() + setup.turns().len()) as u32;
            let seconds =
                setup.turns().last().map_or(0, |last| last.second).min(size * setup.turns().len() as u32);
            vec![2 * pairs, pairs + seconds + size]
        }
    })
}

/// The direction table: for blocks 1 to 5 in turn, the index of the direction that each direction becomes.
#[wasm_bindgen]
pub fn deflections() -> Vec<u8> {
    Cell::BLOCKS.iter().flat_map(|block| Direction::ALL.map(|moving| block.deflect(moving) as u8)).collect()
}
