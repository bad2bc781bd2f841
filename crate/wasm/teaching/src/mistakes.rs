//! Gives the page the catalogue of mistakes, and compares a mistaken game with the right one.

use gridstep_classroom::Document;
use gridstep_core::traits::{MistakeEntry, Preset};
use gridstep_core::{Launch, Mistakes, Phrase};
use gridstep_games::mistakes;
use gridstep_games::mistakes::compare::{self, ComparisonView};
use gridstep_games::{Case, GameId};
use gridstep_wasm_shared::{Replay, Result, from_js, option_to_js, to_js};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// An entry of the catalogue, with its variant in words.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CatalogueEntry {
    #[tsify(type = "string")]
    id: &'static str,
    title: Phrase,
    /// The title without its variant. `title` is made from this and `variant`.
    kind: Phrase,
    variant: Option<Phrase>,
    hint: Phrase,
    explanation: Phrase,
    /// Whether the mistake shows only after another case of the same input.
    is_carried: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Catalogue {
    entries: Vec<CatalogueEntry>,
    preset: Option<&'static Preset>,
}

#[wasm_bindgen]
pub fn catalogue(game: Ts<GameId>) -> Result<Ts<Catalogue>> {
    let game = from_js(game)?;
    let describe = |(mistake, entry): (u16, &MistakeEntry)| CatalogueEntry {
        id: entry.id,
        title: mistakes::title(game, entry),
        kind: entry.title.clone(),
        variant: mistakes::variant(game, entry),
        hint: entry.hint.clone(),
        explanation: entry.explanation.clone(),
        is_carried: mistakes::is_carried(game, mistake),
    };
    to_js(&Catalogue {
        entries: (0..).zip(mistakes::catalogue(game)).map(describe).collect(),
        preset: mistakes::preset(game),
    })
}

/// A case, and those before it in its input.
#[derive(Deserialize, Tsify)]
pub struct CaseInInput {
    pub(crate) earlier: Vec<Case>,
    pub(crate) case: Case,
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
pub fn compare(
    place: Ts<CaseInInput>,
    set: Ts<Mistakes>,
    launch: Ts<Launch>,
) -> Result<Option<Ts<Comparison>>> {
    let CaseInInput { earlier, case } = from_js(place)?;
    let found = compare::compare(&earlier, &case, &from_js(set)?, Some(from_js(launch)?))?;
    option_to_js(found.map(|found| Comparison {
        as_read: found.as_read,
        replay: found.recording.into(),
        difference: found.difference.map(|step| step as u32),
        culprit: found.culprit,
    }))
}

/// Returns what a program with these mistakes answers, or `undefined` if that would take too long to work out.
#[wasm_bindgen]
pub fn outcome(place: Ts<CaseInInput>, set: Ts<Mistakes>) -> Result<Option<Ts<Phrase>>> {
    let (CaseInInput { earlier, case }, set) = (from_js(place)?, from_js(set)?);
    let outcome =
        mistakes::is_quick(&case).then(|| mistakes::outcome_after(&earlier, &case, &set)).transpose()?;
    option_to_js(outcome.map(|outcome| outcome.phrase()))
}

/// Returns a document that compares the right and the mistaken game on this case. It opens at their first difference,
/// in a launch that exposes the mistakes.
#[wasm_bindgen(js_name = atDifference)]
pub fn at_difference(place: Ts<CaseInInput>, set: Ts<Mistakes>) -> Result<Ts<Document>> {
    let CaseInInput { earlier, case } = from_js(place)?;
    let input = [&earlier[..], &[case]].concat();
    to_js(&ComparisonView::at_difference_in(&input, earlier.len(), &from_js(set)?)?.into())
}
