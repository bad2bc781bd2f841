//! Records how a game's solvers work, so that the page can animate and compare them.

use gridstep_core::Launch;
use gridstep_core::traits::SolverMethod;
use gridstep_games::view::search::{self, Search};
use gridstep_games::{Case, GameId};
use gridstep_wasm_shared::{Replay, Result, from_js, option_to_js, to_js};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn search(packed: &[u8], method: Ts<SolverMethod>) -> Result<Ts<Search>> {
    to_js(&search::search(&Case::unpack(packed)?, from_js(method)?)?)
}

#[wasm_bindgen(js_name = recordSolverRun)]
pub fn record_solver_run(
    packed: &[u8],
    method: Ts<SolverMethod>,
    start: Ts<Launch>,
) -> Result<Option<Ts<Replay>>> {
    option_to_js(
        search::record_solver_run(&Case::unpack(packed)?, from_js(method)?, from_js(start)?)?
            .map(Replay::from),
    )
}

/// Returns the number of steps that a solver takes on a benchmark case of this size. With `is_worst` that is the plain
/// solver's worst case, and otherwise an ordinary one.
#[wasm_bindgen]
pub fn cost(game: Ts<GameId>, method: Ts<SolverMethod>, size: u16, is_worst: bool) -> Result<f64> {
    Ok(search::cost(from_js(game)?, from_js(method)?, size, is_worst)?)
}
