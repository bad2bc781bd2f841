//! Texts as people bring them.

use gridstep_boundary::{Reading, Result, from_js, to_js};
use gridstep_core::text::{self, Options};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn read(text: &str, options: Ts<Options>) -> Result<Ts<Reading>> {
    to_js(&text::read(text, from_js(options)?)?.into())
}
