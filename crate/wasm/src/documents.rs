//! Texts and edits.

use gridstep_boundary::{Refusal, Result, from_js, maybe, to_js, unpack};
use gridstep_core::document::Puzzle;
use gridstep_core::games::Edit;
use gridstep_core::limits::{MAX_BYTES, MAX_SIZE, MAX_STEP};
use gridstep_core::scan::Note;
use gridstep_core::text::{self, Options};
use gridstep_core::traits::Verdict;
use gridstep_core::{Case, Document, GameId, Phrase, Problem, link, puzzle};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    size: u16,
    step: u32,
    bytes: u32,
    too_large: Refusal,
    safe_link: u32,
}

#[wasm_bindgen]
pub fn limits() -> Result<Ts<Limits>> {
    let (bytes, safe_link) = (MAX_BYTES as u32, link::SAFE_LENGTH as u32);
    to_js(&Limits { size: MAX_SIZE, step: MAX_STEP, bytes, too_large: Problem::TOO_LARGE.into(), safe_link })
}

#[wasm_bindgen]
pub fn title(game: Ts<GameId>) -> Result<Ts<Phrase>> {
    to_js(&from_js(game)?.title())
}

#[wasm_bindgen(js_name = hasLaunches)]
pub fn has_launches(game: Ts<GameId>) -> Result<bool> {
    Ok(from_js(game)?.has_launches())
}

#[derive(Serialize, Tsify)]
pub struct Reading {
    #[tsify(type = "Doc")]
    document: Document,
    notes: Vec<Phrase>,
}

#[wasm_bindgen]
pub fn read(text: &str, options: Ts<Options>) -> Result<Ts<Reading>> {
    let text::Reading { document, notes } = text::read(text, from_js(options)?)?;
    to_js(&Reading { document, notes: notes.iter().map(Note::sentence).collect() })
}

/// All of one game.
#[derive(Deserialize, Tsify)]
pub struct Cases(pub(crate) Vec<Case>);

#[wasm_bindgen]
pub fn write(cases: Ts<Cases>) -> Result<String> {
    Ok(text::write_cases(&from_js(cases)?.0))
}

#[derive(Serialize, Tsify)]
pub struct Edited {
    case: Case,
    /// Why the puzzle does not allow it.
    objection: Option<Verdict>,
}

/// The edited case, or nothing where the game's rules do not allow the edit.
#[wasm_bindgen]
pub fn edit(packed: &[u8], edit: Ts<Edit>, puzzle: Option<Ts<Puzzle>>) -> Result<Option<Ts<Edited>>> {
    let puzzle = puzzle.map(from_js).transpose()?;
    let judged = |case| Edited { objection: puzzle.and_then(|set| puzzle::objection(&set, &case)), case };
    maybe(unpack(packed)?.edited(from_js(edit)?).map(judged))
}
