//! Gives the page an example of each known mistake.

use gridstep_classroom::Document;
use gridstep_core::Mistakes;
use gridstep_games::GameId;
use gridstep_games::mistakes::compare::ComparisonView;
use gridstep_games::mistakes::counterexamples;
use gridstep_wasm_shared::{Result, from_js, option_to_js};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Returns a document that compares the right and the mistaken game, on a small input that exposes these mistakes.
#[wasm_bindgen]
pub fn counterexample(game: Ts<GameId>, set: Ts<Mistakes>) -> Result<Option<Ts<Document>>> {
    let set = from_js(set)?;
    option_to_js(
        counterexamples::smallest_for_all(from_js(game)?, &set)
            .map(|input| ComparisonView::at_first_difference(&input, &set).map(Document::from))
            .transpose()?,
    )
}
