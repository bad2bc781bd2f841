//! Encodes and decodes links, including the routes to the scenes of the built-in lessons.

use gridstep_classroom::Document;
use gridstep_classroom::link::{self, Address};
use gridstep_games::GameId;
use gridstep_wasm_shared::{Result, from_js, option_to_js, to_js};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn encode(document: Ts<Document>) -> Result<String> {
    Ok(link::encode(&from_js(document)?))
}

#[wasm_bindgen]
pub fn decode(link: &str) -> Result<Ts<Document>> {
    to_js(&link::decode(link)?)
}

/// Whether a text is meant as a link, even a damaged one, and not as a judge's input.
#[wasm_bindgen(js_name = isLink)]
pub fn is_link(text: &str) -> bool {
    link::address(text).is_some()
}

#[wasm_bindgen(js_name = isHandIn)]
pub fn is_hand_in(text: &str) -> bool {
    matches!(link::address(text), Some(Address::HandIn(_)))
}

#[wasm_bindgen(js_name = isRecording)]
pub fn is_recording(text: &str) -> bool {
    matches!(link::address(text), Some(Address::Recording(_)))
}

#[derive(Serialize, Tsify)]
pub struct SceneAddress {
    game: GameId,
    index: u32,
}

/// Returns the scene of a built-in lesson that a link or a route refers to, if any.
#[wasm_bindgen(js_name = sceneAt)]
pub fn scene_at(link: &str) -> Result<Option<Ts<SceneAddress>>> {
    let Some(Address::Scene(game, index)) = link::address(link) else { return Ok(None) };
    option_to_js(Some(SceneAddress { game, index }))
}

#[wasm_bindgen(js_name = sceneRoute)]
pub fn scene_route(game: Ts<GameId>, index: u32) -> Result<String> {
    Ok(link::scene_route(from_js(game)?, index))
}
