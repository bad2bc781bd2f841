//! Prepares the recorded path of a program for drawing. It is in the page's main module because a link can hold such a
//! path, and opening the link should not have to load the checker module.

use gridstep_checker::follow::trail::Numbering;
use gridstep_checker::follow::{Departure, Trail};
use gridstep_core::traits::Following;
use gridstep_core::{Launch, Phrase, Point};
use gridstep_games::{Case, with_game};
use gridstep_wasm_shared::{Replay, Result, from_js, option_to_js};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::mistakes::CaseInInput;

#[derive(Serialize, Tsify)]
pub struct ArrayValue {
    step: u32,
    at: Point,
    value: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ProgramPath {
    /// The board to draw the path on. In a game whose programs change their board it is empty if there are `values`, which show the
    /// program's own array instead.
    board: Case,
    replay: Replay,
    /// The values that the program's array held, in the order of their steps.
    values: Vec<ArrayValue>,
    numbering: Numbering,
    departure: Option<Departure>,
    sentence: Phrase,
    /// The same sentence without the line number, for when the source has changed since the path was recorded.
    sentence_without_line: Phrase,
    outcome: Option<Phrase>,
}

/// Unpacks a recorded path. Returns `undefined` if it does not belong to this case and launch.
#[wasm_bindgen(js_name = programPath)]
pub fn program_path(
    place: Ts<CaseInInput>,
    trail: Vec<u8>,
    launch: Ts<Launch>,
) -> Result<Option<Ts<ProgramPath>>> {
    let (CaseInInput { earlier, case }, launch) = (from_js(place)?, from_js(launch)?);
    let trail = Trail::unpack(&trail, &[&earlier[..], std::slice::from_ref(&case)].concat());
    option_to_js(trail.ok().filter(|trail| trail.launch.is_none_or(|own| own == launch)).map(|trail| {
        let steps = (0..).zip(&trail.steps);
        let values: Vec<_> = steps
            .flat_map(|(step, each)| {
                each.values.iter().map(move |(at, value)| ArrayValue { step, at: *at, value: value.clone() })
            })
            .collect();
        let shows_own_values = !values.is_empty() && with_game!(case.game(), G => G::CHANGES_BOARD);
        ProgramPath {
            replay: trail.recording().into(),
            numbering: trail.numbering,
            departure: trail.departure,
            sentence: trail.sentence(&case),
            sentence_without_line: Trail {
                departure: trail.departure.map(|each| Departure { line: 0, ..each }),
                ..trail.clone()
            }
            .sentence(&case),
            outcome: trail.outcome(),
            board: if shows_own_values { Case::empty(case.game(), case.dimensions()) } else { case },
            values,
        }
    }))
}
