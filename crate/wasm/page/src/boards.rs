//! Creates new cases, and plans a route for an existing one.

use gridstep_core::budget::Budget;
use gridstep_core::limits::MAX_SIZE;
use gridstep_core::random::Random;
use gridstep_core::{Phrase, Size};
use gridstep_games::generate::random_case;
use gridstep_games::{Case, GameId};
use gridstep_wasm_shared::{Result, from_js, option_to_js};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::cases::unpack;
use crate::clock::now;

/// Returns a new packed case. It is random, or empty if `density` is 0.
#[wasm_bindgen(js_name = newCase)]
pub fn new_case(game: Ts<GameId>, size: Ts<Size>, density: u32, seed: u32) -> Result<Vec<u8>> {
    let (game, Size { rows, columns }, random) =
        (from_js(game)?, from_js(size)?, &mut Random::new(seed.into()));
    let size = Size::new(rows.clamp(1, MAX_SIZE), columns.clamp(1, MAX_SIZE));
    Ok(if density == 0 { Case::empty(game, size) } else { random_case(game, size, density, random) }.pack())
}

#[derive(Serialize, Tsify)]
pub struct Planned {
    case: Case,
    summary: Phrase,
}

#[wasm_bindgen]
pub fn plan(packed: &[u8], milliseconds: f64) -> Result<Option<Ts<Planned>>> {
    let plan = unpack(packed)?.plan(Budget::new(&now, milliseconds));
    option_to_js(plan.map(|plan| Planned { case: plan.case, summary: plan.summary.into_sentence() }))
}
