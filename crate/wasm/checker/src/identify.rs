//! Lets the page find out which game a program solves, by running it on each game's examples.

use gridstep_checker::hunt::judge::RunResult;
use gridstep_checker::program::identify::{identify, settle};
use gridstep_checker::program::{GameClue, Program};
use gridstep_games::GameId;
use gridstep_wasm_shared::{Result, from_js, to_js};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::hunt::Task;

#[derive(Deserialize, Tsify)]
pub struct ExampleRuns(Vec<RunResult>);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Identification {
    /// The page must run this task, and ask again with its result added.
    Run(Task),
    Game(GameId),
}

/// `runs` has the results of the tasks so far. The program keeps its game if its source names one, so that the user's
/// choice stands, and also if it gets no game's example right.
#[wasm_bindgen(js_name = identifyGame)]
pub fn identify_game(program: Ts<Program>, runs: Ts<ExampleRuns>) -> Result<Ts<Identification>> {
    let (Program { name, source, language, game }, ExampleRuns(runs)) = (from_js(program)?, from_js(runs)?);
    if let GameClue::Certain(_) = GameClue::of(&name, &source, Some(language)) {
        return to_js(&Identification::Game(game));
    }
    let mut runs = runs.into_iter();
    to_js(&match identify(Some(game), |trial| runs.next().ok_or_else(|| Task::of(trial))) {
        Ok(found) => Identification::Game(found.game().unwrap_or(game)),
        Err(task) => Identification::Run(task),
    })
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Settling {
    Run(Task),
    Clue(GameClue),
}

/// The same for a program in a class, where nobody has chosen its game.
#[wasm_bindgen(js_name = settleGame)]
pub fn settle_game(
    clue: Ts<GameClue>,
    usual: Option<Ts<GameId>>,
    runs: Ts<ExampleRuns>,
) -> Result<Ts<Settling>> {
    let (usual, mut runs) = (usual.map(from_js).transpose()?, from_js(runs)?.0.into_iter());
    let found = settle(from_js(clue)?, usual, |trial| runs.next().ok_or_else(|| Task::of(trial)));
    to_js(&found.map_or_else(Settling::Run, Settling::Clue))
}
