//! A hunt, one trial at a time.

use gridstep_boundary::{Result, from_js, maybe, to_js};
use gridstep_core::GameId;
use gridstep_core::hunt::judge::{MOST_OUTPUT, Ran};
use gridstep_core::hunt::{self, Finding, Phase, Trial};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// It has functions rather than methods, so that the page guards them against traps like any other call.
#[wasm_bindgen]
pub struct Hunt {
    hunt: hunt::Hunt,
    pending: Option<Trial>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Task {
    input: String,
    milliseconds: u32,
    most_output: u32,
}

#[derive(Serialize, Tsify)]
pub struct Progress {
    phase: Phase,
    cases: u32,
}

#[wasm_bindgen(js_name = newHunt)]
pub fn new_hunt(game: Ts<GameId>, seed: u32, time_limit: u32) -> Result<Hunt> {
    Ok(Hunt { hunt: hunt::Hunt::new(from_js(game)?, seed.into(), time_limit), pending: None })
}

/// What to run next; nothing when the phase has changed.
#[wasm_bindgen(js_name = nextTask)]
pub fn next_task(hunt: &mut Hunt) -> Result<Option<Ts<Task>>> {
    hunt.pending = hunt.hunt.trials(1).pop();
    maybe(hunt.pending.as_ref().map(|trial| Task {
        input: trial.input.clone(),
        milliseconds: trial.milliseconds,
        most_output: MOST_OUTPUT as u32,
    }))
}

#[wasm_bindgen(js_name = reportTask)]
pub fn report_task(hunt: &mut Hunt, ran: Ts<Ran>) -> Result<()> {
    let ran = from_js(ran)?;
    hunt.hunt.report(hunt.pending.take().map(|trial| (trial, ran)));
    Ok(())
}

#[wasm_bindgen(js_name = endPhase)]
pub fn end_phase(hunt: &mut Hunt) {
    hunt.hunt.end_phase();
}

#[wasm_bindgen]
pub fn progress(hunt: &Hunt) -> Result<Ts<Progress>> {
    to_js(&Progress { phase: hunt.hunt.phase(), cases: hunt.hunt.cases_tried })
}

#[wasm_bindgen]
pub fn finding(hunt: &Hunt) -> Result<Option<Ts<Finding>>> {
    maybe(hunt.hunt.finding())
}
