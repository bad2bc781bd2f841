//! Creates new cases.

use gridstep_core::Size;
use gridstep_core::limits::MAX_SIZE;
use gridstep_core::random::Random;
use gridstep_games::generate::random_case;
use gridstep_games::{Case, GameId};
use gridstep_wasm_shared::{Result, from_js};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Returns a new packed case. It is random, or empty if `density` is 0.
#[wasm_bindgen(js_name = newCase)]
pub fn new_case(game: Ts<GameId>, size: Ts<Size>, density: u32, seed: u32) -> Result<Vec<u8>> {
    let (game, Size { rows, columns }, random) =
        (from_js(game)?, from_js(size)?, &mut Random::new(seed.into()));
    let size = Size::new(rows.clamp(1, MAX_SIZE), columns.clamp(1, MAX_SIZE));
    Ok(if density == 0 { Case::empty(game, size) } else { random_case(game, size, density, random) }.pack())
}
