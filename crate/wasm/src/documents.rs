//! Texts, links and edits.

use gridstep_core::edit::{self, Edit};
use gridstep_core::limits::{MAX_BYTES, MAX_SECOND, MAX_SIZE};
use gridstep_core::link::{self, pack_case};
use gridstep_core::text::{self, Options, Reading};
use gridstep_core::{Document, Problem};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use gridstep_boundary::{Result, from_js, to_js, unpack};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    size: u16,
    second: u32,
    bytes: u32,
    too_large: Problem,
    safe_link: u32,
}

#[wasm_bindgen]
pub fn limits() -> Result<Ts<Limits>> {
    let (bytes, safe_link) = (MAX_BYTES as u32, link::SAFE_LENGTH as u32);
    to_js(&Limits { size: MAX_SIZE, second: MAX_SECOND, bytes, too_large: Problem::TOO_LARGE, safe_link })
}

#[wasm_bindgen]
pub fn read(text: &str, options: Ts<Options>) -> Result<Ts<Reading>> {
    to_js(&text::read(text, from_js(options)?)?)
}

#[wasm_bindgen]
pub fn write(document: Ts<Document>) -> Result<String> {
    Ok(text::write_cases(&from_js(document)?.cases))
}

#[wasm_bindgen(js_name = looksLikeLink)]
pub fn looks_like_link(text: &str) -> bool {
    link::looks_like_link(text)
}

#[wasm_bindgen]
pub fn encode(document: Ts<Document>) -> Result<String> {
    Ok(link::encode(&from_js(document)?))
}

#[wasm_bindgen]
pub fn decode(link: &str) -> Result<Ts<Document>> {
    to_js(&link::decode(link)?)
}

/// The edited case, or nothing where the rules do not allow the edit.
#[wasm_bindgen]
pub fn edit(packed: &[u8], edit: Ts<Edit>) -> Result<Option<Vec<u8>>> {
    Ok(edit::apply(&unpack(packed)?, from_js(edit)?).as_ref().map(pack_case))
}
