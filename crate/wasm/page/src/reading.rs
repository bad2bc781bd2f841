//! Parses the text of an input into a document.

use gridstep_classroom::Document;
use gridstep_core::Phrase;
use gridstep_games::text::{self, Options, Outline};
use gridstep_wasm_shared::{Result, from_js, to_js};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct ReadResult {
    #[tsify(type = "Doc")]
    document: Document,
    notes: Vec<ReaderNote>,
    outline: Outline,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReaderNote {
    sentence: Phrase,
    is_warning: bool,
}

#[wasm_bindgen]
pub fn read(text: &str, options: Ts<Options>) -> Result<Ts<ReadResult>> {
    let text::ParsedText { input, notes, outline } = text::read(text, from_js(options)?)?;
    let notes = notes
        .iter()
        .map(|note| ReaderNote { sentence: note.sentence(), is_warning: note.remark.is_warning() });
    to_js(&ReadResult { document: input.into(), notes: notes.collect(), outline })
}

#[wasm_bindgen(js_name = isMeantAsInput)]
pub fn is_meant_as_input(text: &str) -> bool {
    text::is_meant_as_input(text)
}
