//! `solve` and `step` for scripts, on plain text and plain objects.

use gridstep_core::game::Frame;
use gridstep_core::pinball::Launch;
use gridstep_core::solution::Report;
use gridstep_core::text::{self, Options};
use gridstep_core::{Event, Game};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use gridstep_boundary::{Result, from_js, to_js};

#[wasm_bindgen]
pub fn solve(text: &str, options: Ts<Options>) -> Result<Ts<Report>> {
    to_js(&Report::new(&text::read(text, from_js(options)?)?)?)
}

/// A game in progress.
#[wasm_bindgen]
pub struct Run(Box<dyn Game>);

/// The case at `index` before its first move; nothing if there is no such case or it has no launch.
#[wasm_bindgen]
pub fn start(
    text: &str,
    options: Ts<Options>,
    index: usize,
    launch: Option<Ts<Launch>>,
) -> Result<Option<Run>> {
    let cases = text::read(text, from_js(options)?)?.document.cases;
    let launch = launch.map(from_js).transpose()?;
    let game = cases.get(index).map(|case| case.start(launch)).transpose()?.flatten();
    // The core falls back on the best launch, which would hide a caller's mistake.
    Ok(game.filter(|game| launch.is_none_or(|launch| launch.at == game.frame().at)).map(Run))
}

#[derive(Serialize, Tsify)]
pub struct Step {
    #[tsify(type = "GameEvent[]")]
    events: Vec<Event>,
    frame: Frame,
}

/// Makes one move; nothing once the game is over.
#[wasm_bindgen]
pub fn step(run: &mut Run) -> Result<Option<Ts<Step>>> {
    let events = run.0.step().to_vec();
    (!events.is_empty()).then(|| to_js(&Step { events, frame: run.0.frame() })).transpose()
}
