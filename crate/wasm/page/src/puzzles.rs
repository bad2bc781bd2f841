//! Creates, verifies, judges and solves puzzles.

use gridstep_classroom::Document;
use gridstep_classroom::document::{self, Puzzle};
use gridstep_classroom::puzzle::{self, PuzzleDescription, PuzzleSolution, Solvability};
use gridstep_core::budget::Budget;
use gridstep_core::traits::{Goal, PuzzleTerms, PuzzleVerdict};
use gridstep_games::GameId;
use gridstep_wasm_shared::{Result, from_js, option_to_js, to_js};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::cases::unpack;
use crate::clock::now;

#[derive(Serialize, Tsify)]
pub struct Goals(Vec<&'static Goal>);

#[wasm_bindgen]
pub fn goals(game: Ts<GameId>) -> Result<Ts<Goals>> {
    to_js(&Goals(document::goals(from_js(game)?)))
}

/// Creates a puzzle from a case. Returns `undefined` if the case's game has no such goal.
#[wasm_bindgen(js_name = createPuzzle)]
pub fn create(goal: &str, packed: &[u8], terms: Ts<PuzzleTerms>) -> Result<Option<Ts<Puzzle>>> {
    option_to_js(puzzle::create(goal, &*unpack(packed)?, from_js(terms)?))
}

#[wasm_bindgen(js_name = describePuzzle)]
pub fn describe(puzzle: Ts<Puzzle>) -> Result<Option<Ts<PuzzleDescription>>> {
    option_to_js(puzzle::describe(&from_js(puzzle)?))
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

#[wasm_bindgen]
pub fn verdict(attempt: Ts<Document>) -> Result<Option<Ts<PuzzleVerdict>>> {
    option_to_js(puzzle::verdict(&from_js(attempt)?))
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
