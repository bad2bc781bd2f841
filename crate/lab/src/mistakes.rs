//! The catalogue, comparisons and diagnoses.

use gridstep_boundary::{Replay, Result, from_js, to_js, unpack};
use gridstep_core::hunt::judge::{numbers_in, outcome_of};
use gridstep_core::hunt::log::{self, LogCheck};
use gridstep_core::mistakes::{self, Mistake, Mistakes, Outcome, compare, diagnose, traps};
use gridstep_core::pinball::Launch;
use gridstep_core::{Case, Document, GameId};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Entry {
    id: &'static str,
    bit: Mistakes,
    triangles: Option<[i8; 2]>,
    witness: Option<Case>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Catalogue {
    entries: Vec<Entry>,
    write_up: Option<Mistakes>,
    traps: Vec<Case>,
}

#[wasm_bindgen]
pub fn catalogue(game: Ts<GameId>) -> Result<Ts<Catalogue>> {
    let game = from_js(game)?;
    let entry = |mistake: Mistake| Entry {
        id: mistake.id(),
        bit: mistake.into(),
        triangles: mistake.triangles().map(|pair| pair.map(|cell| cell.value())),
        witness: traps::witness(mistake),
    };
    let write_up = (game == GameId::Snake).then_some(Mistakes::WRITE_UP);
    to_js(&Catalogue {
        entries: Mistake::of(game).map(entry).collect(),
        write_up,
        traps: traps::telling_set(game),
    })
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    as_read: Case,
    replay: Replay,
    difference: Option<u32>,
    culprit: Option<Mistakes>,
}

#[wasm_bindgen]
pub fn compare(
    packed: &[u8],
    set: Ts<Mistakes>,
    launch: Option<Ts<Launch>>,
) -> Result<Option<Ts<Comparison>>> {
    let found = compare::compare(&unpack(packed)?, from_js(set)?, launch.map(from_js).transpose()?)?;
    let convert = |found: compare::Comparison| Comparison {
        as_read: found.as_read,
        replay: found.timeline.into(),
        difference: found.difference.map(|step| step as u32),
        culprit: found.culprit.map(Mistakes::from),
    };
    found.map(|found| to_js(&convert(found))).transpose()
}

#[wasm_bindgen]
pub fn outcome(packed: &[u8], set: Ts<Mistakes>) -> Result<Ts<Outcome>> {
    to_js(&mistakes::outcome(&unpack(packed)?, from_js(set)?)?)
}

/// The comparison on a case, at its most telling launch and first difference.
#[wasm_bindgen(js_name = atDifference)]
pub fn at_difference(packed: &[u8], set: Ts<Mistakes>) -> Result<Ts<Document>> {
    to_js(&compare::document(&unpack(packed)?, from_js(set)?)?)
}

#[derive(Serialize, Tsify)]
pub struct Diagnosis {
    /// How many cases there was an outcome for.
    read: u32,
    /// The first case that went wrong.
    wrong: Option<u32>,
    suspects: Vec<Mistakes>,
}

/// Diagnoses a program from what it printed for the traps: one output a snake case, one for all
/// pinball cases. With `hangs`, the first pinball case without an answer never ended.
#[wasm_bindgen(js_name = diagnoseAnswers)]
pub fn diagnose_answers(game: Ts<GameId>, outputs: Vec<String>, hangs: bool) -> Result<Ts<Diagnosis>> {
    let game = from_js(game)?;
    let cases = traps::telling_set(game);
    let right: Vec<u32> = cases.iter().map(Case::answer).collect::<std::result::Result<_, _>>()?;
    let outcomes: Vec<Outcome> = if game == GameId::Snake {
        outputs
            .iter()
            .zip(&right)
            .map(|(output, &right)| outcome_of(numbers_in(game, output, &[right]).first()))
            .collect()
    } else {
        let numbers = numbers_in(game, &outputs.concat(), &right);
        numbers
            .iter()
            .map(|number| outcome_of(Some(number)))
            .chain(hangs.then_some(Outcome::NeverEnds))
            .collect()
    };
    let wrong = outcomes.iter().zip(&right).position(|(&seen, &right)| seen != Outcome::Answer(right));
    let observations: Vec<_> = cases.into_iter().zip(outcomes).collect();
    let (read, suspects) = (observations.len() as u32, diagnose::diagnose(game, &observations));
    to_js(&Diagnosis { read, wrong: wrong.map(|case| case as u32), suspects })
}

/// Nothing if the log has no line of the right shape, or the case cannot be played.
#[wasm_bindgen(js_name = checkLog)]
pub fn check_log(packed: &[u8], text: &str) -> Result<Option<Ts<LogCheck>>> {
    log::check(&unpack(packed)?, text).ok().as_ref().map(to_js).transpose()
}
