//! The catalogue, comparisons and diagnoses.

use gridstep_boundary::{Replay, Result, from_js, maybe, to_js, unpack};
use gridstep_core::hunt::by_hand::{self, Diagnosis};
use gridstep_core::hunt::log;
use gridstep_core::mistakes::{self, compare, traps};
use gridstep_core::text::write_cases;
use gridstep_core::traits::{Entry, LogCheck, Preset};
use gridstep_core::{Case, Document, GameId, Launch, Mistakes, Phrase};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Catalogue {
    #[tsify(type = "Entry[]")]
    entries: &'static [Entry],
    preset: Option<&'static Preset>,
    /// Inputs whose outputs tell all the mistakes apart.
    traps: Vec<String>,
    /// Whether an input holds many numbered cases.
    is_numbered: bool,
    /// The variables in a line of a program's log.
    #[tsify(type = "string[]")]
    logged: &'static [&'static str],
}

#[wasm_bindgen]
pub fn catalogue(game: Ts<GameId>) -> Result<Ts<Catalogue>> {
    let game = from_js(game)?;
    to_js(&Catalogue {
        entries: mistakes::catalogue(game),
        preset: mistakes::preset(game),
        traps: traps::telling_inputs(game).iter().map(|cases| write_cases(cases)).collect(),
        is_numbered: game.cases().is_some(),
        logged: log::logged(game),
    })
}

/// A small case on which these mistakes give the wrong outcome.
#[wasm_bindgen]
pub fn witness(game: Ts<GameId>, set: Ts<Mistakes>) -> Result<Option<Vec<u8>>> {
    Ok(traps::witness_of_all(from_js(game)?, &from_js(set)?).as_ref().map(Case::pack))
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    as_read: Case,
    replay: Replay,
    difference: Option<u32>,
    culprit: Option<u16>,
}

#[wasm_bindgen]
pub fn compare(packed: &[u8], set: Ts<Mistakes>, launch: Ts<Launch>) -> Result<Option<Ts<Comparison>>> {
    let found = compare::compare(&unpack(packed)?, &from_js(set)?, Some(from_js(launch)?))?;
    maybe(found.map(|found| Comparison {
        as_read: found.as_read,
        replay: found.recording.into(),
        difference: found.difference.map(|step| step as u32),
        culprit: found.culprit,
    }))
}

/// What the mistaken program answers; nothing where that would take too long to work out.
#[wasm_bindgen]
pub fn outcome(packed: &[u8], set: Ts<Mistakes>) -> Result<Option<Ts<Phrase>>> {
    let (case, set) = (unpack(packed)?, from_js(set)?);
    let outcome = mistakes::is_quick(&case).then(|| mistakes::outcome(&case, &set)).transpose()?;
    maybe(outcome.map(|outcome| outcome.phrase()))
}

/// The comparison on a case, at its most telling launch and first difference.
#[wasm_bindgen(js_name = atDifference)]
pub fn at_difference(packed: &[u8], set: Ts<Mistakes>) -> Result<Ts<Document>> {
    to_js(&compare::document(&unpack(packed)?, &from_js(set)?)?)
}

/// Diagnoses a program from what it printed for each of the catalogue's traps.
#[wasm_bindgen(js_name = diagnoseOutputs)]
pub fn diagnose_outputs(game: Ts<GameId>, outputs: Vec<String>, hangs: bool) -> Result<Ts<Diagnosis>> {
    to_js(&by_hand::diagnose_outputs(from_js(game)?, &outputs, hangs)?)
}

/// Nothing if the log has no line of the right shape, or the case cannot be played.
#[wasm_bindgen(js_name = checkLog)]
pub fn check_log(packed: &[u8], text: &str) -> Result<Option<Ts<LogCheck>>> {
    maybe(log::check(&unpack(packed)?, text).ok())
}
