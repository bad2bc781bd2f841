//! Puzzles and the route planner.

use gridstep_boundary::{Result, from_js, now, to_js, unpack};
use gridstep_core::budget::Budget;
use gridstep_core::puzzle::solve::{self, Solving};
use gridstep_core::puzzle::verdict::{self, Verdict};
use gridstep_core::puzzle::{Goal, Puzzle, invent};
use gridstep_core::{Case, Document, GameId, route};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = newPuzzle)]
pub fn new_puzzle(goal: Ts<Goal>, start: &[u8]) -> Result<Ts<Puzzle>> {
    to_js(&Puzzle::new(from_js(goal)?, unpack(start)?))
}

#[wasm_bindgen]
pub fn suits(goal: Ts<Goal>, game: Ts<GameId>) -> Result<bool> {
    Ok(from_js(goal)?.suits(from_js(game)?))
}

#[wasm_bindgen]
pub fn verdict(attempt: Ts<Document>) -> Result<Option<Ts<Verdict>>> {
    verdict::verdict(&from_js(attempt)?).as_ref().map(to_js).transpose()
}

#[wasm_bindgen]
pub fn objection(puzzle: Ts<Puzzle>, packed: &[u8]) -> Result<Option<Ts<Verdict>>> {
    verdict::objection(&from_js(puzzle)?, &unpack(packed)?).as_ref().map(to_js).transpose()
}

#[wasm_bindgen(js_name = solvePuzzle)]
pub fn solve_puzzle(puzzle: Ts<Puzzle>, milliseconds: f64) -> Result<Option<Ts<Solving>>> {
    solve::solve(&from_js(puzzle)?, Budget::new(&now, milliseconds)).as_ref().map(to_js).transpose()
}

#[wasm_bindgen]
pub fn invent(game: Ts<GameId>, difficulty: u16, seed: u32, milliseconds: f64) -> Result<Option<Ts<Puzzle>>> {
    let budget = Budget::new(&now, milliseconds);
    invent::invent(from_js(game)?, difficulty, seed.into(), budget).as_ref().map(to_js).transpose()
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Planned {
    routed: Case,
    seconds: u32,
    turns: u32,
    is_optimal: bool,
}

#[wasm_bindgen(js_name = planRoute)]
pub fn plan_route(packed: &[u8], milliseconds: f64) -> Result<Option<Ts<Planned>>> {
    let Case::Snake(setup) = unpack(packed)? else {
        return Ok(None);
    };
    let convert = |route::Route { setup, seconds, turns, is_optimal }| Planned {
        routed: Case::Snake(setup),
        seconds,
        turns,
        is_optimal,
    };
    route::plan_for_judge(&setup, Budget::new(&now, milliseconds))
        .map(|route| to_js(&convert(route)))
        .transpose()
}
