//! The WebAssembly module of the npm library. It lets scripts solve and step through games, using plain text and plain
//! objects.
//!
//! It only converts values. It holds no rules, and knows nothing of the page, documents or the checker.

use gridstep_core::frames::Grids;
use gridstep_core::play::Frame;
use gridstep_core::scan::ReadError;
use gridstep_core::{Launch, Point};
use gridstep_games::solution::Report;
use gridstep_games::text::{self, Options, ParsedText};
use gridstep_games::view::{CaseView, Recording};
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

/// Returns the name of the game with this name or number.
#[wasm_bindgen(js_name = gameNamed)]
pub fn game_named(text: &str) -> Option<String> {
    GameId::from_name_or_number(text).map(|game| game.name().into())
}

#[wasm_bindgen]
pub fn solve(text: &str, options: Ts<Options>) -> Result<Ts<Report>> {
    let ParsedText { input, notes, .. } = read(text, options)?;
    to_js(&Report::new(&input, notes).map_err(exception)?)
}

/// A game in progress.
#[wasm_bindgen]
pub struct Run {
    recording: Recording,
    step: usize,
    /// The board and its layers, for a game whose steps list their changes.
    grids: Option<Grids>,
}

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
    // Given an impossible launch, the core starts the best one instead. That would hide a mistake in the calling code.
    let Some(case) = cases.get(index) else { return Ok(None) };
    let recording = case.record(launch, usize::MAX).map_err(exception)?;
    let recording =
        recording.filter(|recording| launch.is_none_or(|launch| launch.at == recording.frame(0).at));
    Ok(recording.map(|recording| {
        let mut grids = case.game().declaration().map(|declaration| {
            Grids::new(case.dimensions(), &CaseView::of(case).cells, declaration.look.layers.len())
        });
        grids.iter_mut().for_each(|grids| grids.apply(recording.changes.of_step(0)));
        Run { recording, step: 0, grids }
    }))
}

#[derive(Serialize, Tsify)]
pub struct Step {
    events: Vec<GameEvent>,
    frame: Frame,
    /// The cells that this step changes. A game with its own kinds of event has none, since those say what changes.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    changes: Option<Vec<CellValue>>,
}

#[derive(Serialize, Tsify)]
pub struct CellValue {
    /// This is absent for a cell of the board itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    layer: Option<u32>,
    at: Point,
    value: i32,
}

/// Makes one step. Returns `undefined` once the game is over.
#[wasm_bindgen]
pub fn step(run: &mut Run) -> Result<Option<Ts<Step>>> {
    let Run { recording, step, grids } = run;
    if *step == recording.last_step() {
        return Ok(None);
    }
    *step += 1;
    let changes = recording.changes.of_step(*step);
    let changes = grids.as_mut().map(|grids| {
        grids.apply(changes);
        let describe = |index: usize| {
            let (layer, at) = grids.locate(index);
            CellValue { layer: layer.map(|layer| layer as u32), at, value: grids.values[index] }
        };
        changes.iter().map(|change| describe(change.index as usize)).collect()
    });
    to_js(&Step { events: recording.move_at(*step).events.clone(), frame: recording.frame(*step), changes })
        .map(Some)
}
