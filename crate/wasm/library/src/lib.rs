//! The WebAssembly module of the npm library. It lets scripts solve and step through games, using plain text and plain
//! objects.
//!
//! It only converts values. It holds no rules, and knows nothing of the page, documents or the checker.

use gridstep_core::play::Frame;
use gridstep_core::scan::ReadError;
use gridstep_core::{Launch, Play};
use gridstep_games::solution::Report;
use gridstep_games::text::{self, Options, ParsedText};
use gridstep_games::{GameEvent, GameId};
use gridstep_wasm_shared::{Exception, Result, from_js, to_js};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Converts an error for a script, which gets it as data without the sentence that the page shows.
fn exception(error: impl Into<ReadError>) -> Exception {
    Exception::of(&error.into())
}

fn read(text: &str, options: Ts<Options>) -> Result<ParsedText> {
    text::read(text, from_js(options)?).map_err(exception)
}

#[wasm_bindgen]
pub fn games() -> Vec<String> {
    GameId::ALL.map(|game| game.name().into()).to_vec()
}

#[wasm_bindgen]
pub fn solve(text: &str, options: Ts<Options>) -> Result<Ts<Report>> {
    let ParsedText { input, notes, .. } = read(text, options)?;
    to_js(&Report::new(&input, notes).map_err(exception)?)
}

/// A game in progress.
#[wasm_bindgen]
pub struct Run(Box<dyn Play<Event = GameEvent>>);

/// Starts the case at `index`. Returns `undefined` if there is no such case, or if the launch cannot be made.
#[wasm_bindgen]
pub fn start(
    text: &str,
    options: Ts<Options>,
    index: usize,
    launch: Option<Ts<Launch>>,
) -> Result<Option<Run>> {
    let cases = read(text, options)?.input.cases;
    let launch = launch.map(from_js).transpose()?;
    let game = cases.get(index).map(|case| case.start(launch)).transpose().map_err(exception)?.flatten();
    // Given an impossible launch, the core starts the best one instead. That would hide a mistake in the calling code.
    Ok(game.filter(|game| launch.is_none_or(|launch| launch.at == game.frame().at)).map(Run))
}

#[derive(Serialize, Tsify)]
pub struct Step {
    events: Vec<GameEvent>,
    frame: Frame,
}

/// Makes one move. Returns `undefined` once the game is over.
#[wasm_bindgen]
pub fn step(run: &mut Run) -> Result<Option<Ts<Step>>> {
    let events = run.0.step().to_vec();
    (!events.is_empty()).then(|| to_js(&Step { events, frame: run.0.frame() })).transpose()
}
