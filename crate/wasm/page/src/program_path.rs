//! The recorded path of a program, which a link can hold. Showing it needs no checker, so it is in this module.

use gridstep_checker::follow::trail::Numbering;
use gridstep_checker::follow::{Departure, Trail};
use gridstep_core::{Launch, Phrase, Point};
use gridstep_games::Case;
use gridstep_wasm_shared::{Result, from_js, maybe};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::mistakes::CaseInInput;
use crate::replay::Replay;

#[derive(Serialize, Tsify)]
pub struct ArrayValue {
    step: u32,
    at: Point,
    value: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ProgramPath {
    /// The board to draw it on. Where the program's own values are shown, nothing else is on one that changes.
    board: Case,
    replay: Replay,
    /// In the order of their steps.
    values: Vec<ArrayValue>,
    numbering: Numbering,
    departure: Option<Departure>,
    sentence: Phrase,
    /// The same without the number of a line, for a source that has changed since.
    sentence_without_line: Phrase,
    outcome: Option<Phrase>,
}

/// Nothing if the trail is not of this case and launch.
#[wasm_bindgen(js_name = programPath)]
pub fn program_path(
    place: Ts<CaseInInput>,
    trail: Vec<u8>,
    launch: Ts<Launch>,
) -> Result<Option<Ts<ProgramPath>>> {
    let (CaseInInput { earlier, case }, launch) = (from_js(place)?, from_js(launch)?);
    let trail = Trail::unpack(&trail, &[&earlier[..], std::slice::from_ref(&case)].concat());
    maybe(trail.ok().filter(|trail| trail.launch.is_none_or(|own| own == launch)).map(|trail| {
        let steps = (0..).zip(&trail.steps);
        let values: Vec<_> = steps
            .flat_map(|(step, each)| {
                each.values.iter().map(move |(at, value)| ArrayValue { step, at: *at, value: value.clone() })
            })
            .collect();
        let is_bare = !values.is_empty() && !case.game().has_launches();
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
            board: if is_bare { Case::empty(case.game(), case.size()) } else { case },
            values,
        }
    }))
}
