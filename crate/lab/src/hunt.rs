//! A hunt, one trial at a time.

use gridstep_boundary::{Result, from_js, to_js};
use gridstep_core::GameId;
use gridstep_core::hunt::judge::{MOST_OUTPUT, Ran};
use gridstep_core::hunt::{self, Finding, Phase, Trial};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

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

#[wasm_bindgen]
impl Hunt {
    #[wasm_bindgen(constructor)]
    pub fn new(game: Ts<GameId>, seed: u32, time_limit: u32) -> Result<Self> {
        Ok(Self { hunt: hunt::Hunt::new(from_js(game)?, seed.into(), time_limit), pending: None })
    }

    /// What to run next; nothing when the phase has changed.
    #[wasm_bindgen(js_name = nextTask)]
    pub fn next_task(&mut self) -> Result<Option<Ts<Task>>> {
        self.pending = self.hunt.trials(1).pop();
        let task = |trial: &Trial| Task {
            input: trial.input.clone(),
            milliseconds: trial.milliseconds,
            most_output: MOST_OUTPUT as u32,
        };
        self.pending.as_ref().map(|trial| to_js(&task(trial))).transpose()
    }

    pub fn report(&mut self, ran: Ts<Ran>) -> Result<()> {
        let ran = from_js(ran)?;
        self.hunt.report(self.pending.take().map(|trial| (trial, ran)));
        Ok(())
    }

    pub fn phase(&self) -> Result<Ts<Phase>> {
        to_js(&self.hunt.phase())
    }

    #[wasm_bindgen(js_name = endPhase)]
    pub fn end_phase(&mut self) {
        self.hunt.end_phase();
    }

    #[wasm_bindgen(js_name = casesTried)]
    pub fn cases_tried(&self) -> u32 {
        self.hunt.cases_tried
    }

    pub fn finding(&self) -> Result<Option<Ts<Finding>>> {
        self.hunt.finding().as_ref().map(to_js).transpose()
    }
}
