//! New boards.

use gridstep_boundary::{Result, from_js};
use gridstep_core::limits::MAX_SIZE;
use gridstep_core::link::pack_case;
use gridstep_core::random::{self, Random};
use gridstep_core::{Case, GameId};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// A new case: random, or empty at a density of 0.
#[wasm_bindgen(js_name = newCase)]
pub fn new_case(game: Ts<GameId>, size: u16, density: u32, seed: u32) -> Result<Vec<u8>> {
    let (game, size) = (from_js(game)?, size.clamp(1, MAX_SIZE));
    let random = &mut Random::new(seed.into());
    Ok(pack_case(&if density == 0 {
        Case::empty(game, size)
    } else {
        random::case(game, size, density, random)
    }))
}
