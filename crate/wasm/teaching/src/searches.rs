//! The searches that have a time limit: planning a route, and solving and generating puzzles.

use gridstep_classroom::document::Puzzle;
use gridstep_classroom::puzzle::{self, PuzzleSolution, Solvability};
use gridstep_core::Phrase;
use gridstep_core::budget::Budget;
use gridstep_games::{Case, GameId};
use gridstep_wasm_shared::{Result, from_js, option_to_js, to_js};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::clock::now;

#[derive(Serialize, Tsify)]
pub struct Planned {
    case: Case,
    summary: Phrase,
}

#[wasm_bindgen]
pub fn plan(packed: &[u8], milliseconds: f64) -> Result<Option<Ts<Planned>>> {
    let plan = Case::unpack(packed)?.plan(Budget::new(&now, milliseconds));
    option_to_js(plan.map(|plan| Planned { case: plan.case, summary: plan.summary.into_sentence() }))
}

#[derive(Serialize, Tsify)]
pub struct VerifiedPuzzle {
    solvability: Solvability,
    /// The puzzle with its par filled in.
    puzzle: Puzzle,
}

#[wasm_bindgen(js_name = verifyPuzzle)]
pub fn verify(puzzle: Ts<Puzzle>, aims_at_par: bool, milliseconds: f64) -> Result<Ts<VerifiedPuzzle>> {
    let mut puzzle = from_js(puzzle)?;
    let solvability = puzzle::verify(&mut puzzle, aims_at_par, Budget::new(&now, milliseconds));
    to_js(&VerifiedPuzzle { solvability, puzzle })
}

#[wasm_bindgen(js_name = solvePuzzle)]
pub fn solve_puzzle(puzzle: Ts<Puzzle>, milliseconds: f64) -> Result<Option<Ts<PuzzleSolution>>> {
    option_to_js(puzzle::solve(&from_js(puzzle)?, Budget::new(&now, milliseconds)))
}

#[wasm_bindgen(js_name = generatePuzzle)]
pub fn generate(
    game: Ts<GameId>,
    difficulty: u16,
    seed: u32,
    milliseconds: f64,
) -> Result<Option<Ts<Puzzle>>> {
    option_to_js(puzzle::generate(from_js(game)?, difficulty, seed.into(), Budget::new(&now, milliseconds)))
}
