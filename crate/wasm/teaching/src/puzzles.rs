//! Creates, describes and judges puzzles.

use gridstep_classroom::Document;
use gridstep_classroom::document::{self, Puzzle};
use gridstep_classroom::puzzle::{self, PuzzleDescription};
use gridstep_core::Phrase;
use gridstep_core::traits::{Goal, PuzzleTerms, PuzzleVerdict};
use gridstep_games::{Case, GameId};
use gridstep_wasm_shared::{Result, from_js, option_to_js, to_js};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Goals(Vec<&'static Goal>);

#[wasm_bindgen]
pub fn goals(game: Ts<GameId>) -> Result<Ts<Goals>> {
    to_js(&Goals(document::goals(from_js(game)?)))
}

/// Creates a puzzle from a case. Returns `undefined` if the case's game has no such goal.
#[wasm_bindgen(js_name = createPuzzle)]
pub fn create(goal: &str, packed: &[u8], terms: Ts<PuzzleTerms>) -> Result<Option<Ts<Puzzle>>> {
    option_to_js(puzzle::create(goal, &Case::unpack(packed)?, from_js(terms)?))
}

/// Holds a puzzle, or else the reason why there is none.
#[derive(Serialize, Tsify)]
pub struct ProvedPuzzle {
    puzzle: Option<Puzzle>,
    reason: Option<Phrase>,
}

/// Creates a puzzle about changing cells from its author's solution.
#[wasm_bindgen(js_name = puzzleFromSolution)]
pub fn from_solution(start: &[u8], solution: &[u8], most_changes: Option<u32>) -> Result<Ts<ProvedPuzzle>> {
    let made = puzzle::from_solution(&Case::unpack(start)?, &Case::unpack(solution)?, most_changes);
    to_js(&ProvedPuzzle { puzzle: made.clone().ok(), reason: made.err() })
}

#[wasm_bindgen(js_name = describePuzzle)]
pub fn describe(puzzle: Ts<Puzzle>) -> Result<Option<Ts<PuzzleDescription>>> {
    option_to_js(puzzle::describe(&from_js(puzzle)?))
}

#[wasm_bindgen]
pub fn verdict(attempt: Ts<Document>) -> Result<Option<Ts<PuzzleVerdict>>> {
    option_to_js(puzzle::verdict(&from_js(attempt)?))
}
