//! Writes a document as text, explains that text, and applies edits to a case.

use gridstep_classroom::document::Puzzle;
use gridstep_classroom::{Document, link, puzzle};
use gridstep_core::declaration::Declaration;
use gridstep_core::limits::{MAX_BYTES, MAX_SIZE, MAX_STEP};
use gridstep_core::traits::{Meaning, PuzzleVerdict};
use gridstep_core::{InputError, Phrase, Point};
use gridstep_games::text::{self, Outline};
use gridstep_games::{Case, Edit, GameId};
use gridstep_wasm_shared::{CoreError, Result, from_js, option_to_js, to_js};
use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::cases::{pack, unpack};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    size: u16,
    step: u32,
    bytes: u32,
    too_large: CoreError,
    safe_link: u32,
}

#[wasm_bindgen]
pub fn limits() -> Result<Ts<Limits>> {
    let (bytes, safe_link) = (MAX_BYTES as u32, link::SAFE_LENGTH as u32);
    to_js(&Limits {
        size: MAX_SIZE,
        step: MAX_STEP,
        bytes,
        too_large: InputError::TOO_LARGE.into(),
        safe_link,
    })
}

#[wasm_bindgen]
pub fn title(game: Ts<GameId>) -> Result<Ts<Phrase>> {
    to_js(&from_js(game)?.title())
}

/// Returns the data from which the page builds a problem's screen, or `undefined` for a game that draws itself.
#[wasm_bindgen]
pub fn declaration(game: Ts<GameId>) -> Result<Option<Ts<Declaration>>> {
    from_js(game)?.declaration().map(to_js).transpose()
}

#[derive(Serialize, Tsify)]
pub struct GameIds(Vec<GameId>);

#[wasm_bindgen]
pub fn games() -> Result<Ts<GameIds>> {
    to_js(&GameIds(GameId::ALL.into()))
}

/// A list of cases that all belong to the same game.
#[derive(Deserialize, Tsify)]
pub struct Cases(pub(crate) Vec<Case>);

#[derive(Serialize, Tsify)]
pub struct Written {
    text: String,
    outline: Outline,
}

/// Writes the document's cases as text, with any expected answers that came with them.
#[wasm_bindgen]
pub fn write(document: Ts<Document>) -> Result<Ts<Written>> {
    let Document { cases, expected, .. } = from_js(document)?;
    let (text, outline) = text::write_with_answers(&cases, &expected);
    to_js(&Written { text, outline })
}

#[derive(Serialize, Tsify)]
pub struct Meanings(Vec<Meaning>);

/// Explains the lines `from..to` of a case's text.
#[wasm_bindgen]
pub fn explain(packed: &[u8], from: u32, to: u32) -> Result<Ts<Meanings>> {
    to_js(&Meanings(text::explain(&*unpack(packed)?, from, to)))
}

#[derive(Serialize, Tsify)]
pub struct Edited {
    #[serde(with = "preserve")]
    #[tsify(type = "Case")]
    case: Uint8Array,
    /// Why the puzzle does not allow the edited case, if it does not.
    objection: Option<PuzzleVerdict>,
    /// Why the edit did less, or more, than the user asked for.
    remark: Option<Phrase>,
}

/// Returns the edited case, or `undefined` if the game's rules do not allow the edit.
#[wasm_bindgen]
pub fn edit(packed: &[u8], edit: Ts<Edit>, puzzle: Option<Ts<Puzzle>>) -> Result<Option<Ts<Edited>>> {
    let puzzle = puzzle.map(from_js).transpose()?;
    let (before, edit) = (unpack(packed)?, from_js(edit)?);
    let judged = |case| {
        let objection = puzzle.and_then(|puzzle| puzzle::objection(&puzzle, &case));
        Edited { case: pack(case)[..].into(), objection, remark: before.remark_on(edit) }
    };
    option_to_js(before.edited(edit).map(judged))
}

#[derive(Serialize, Tsify)]
pub struct ChangedCells(Vec<Point>);

/// Returns the cells that differ between two boards. It returns none if more than their cells differs.
#[wasm_bindgen(js_name = changedCells)]
pub fn changed_cells(start: &[u8], packed: &[u8]) -> Result<Ts<ChangedCells>> {
    to_js(&ChangedCells(puzzle::changed_cells(&Case::unpack(start)?, &*unpack(packed)?).unwrap_or_default()))
}
