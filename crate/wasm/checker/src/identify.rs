//! Lets the page find out which game a program solves, by running it on each game's examples.

use gridstep_checker::hunt::judge::RunResult;
use gridstep_checker::program::identify::settle;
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
pub enum Settling {
    /// The page must run this task, and ask again with its result added.
    Run(Task),
    Settled {
        clue: GameClue,
        game: Option<GameId>,
    },
}

/// Returns the clue of a program whose game the user has chosen. If its source names any game, that choice stands.
#[wasm_bindgen(js_name = chosenClue)]
pub fn chosen_clue(program: Ts<Program>) -> Result<Ts<GameClue>> {
    let Program { name, source, language, game } = from_js(program)?;
    to_js(&match GameClue::of(&name, &source, Some(language)) {
        GameClue::Certain(_) => GameClue::Certain(game),
        _ => GameClue::Possible(game),
    })
}

/// `usual` is the game that the rest of the class has solved, and `runs` has the results of the tasks so far.
#[wasm_bindgen(js_name = settleGame)]
pub fn settle_game(
    clue: Ts<GameClue>,
    usual: Option<Ts<GameId>>,
    runs: Ts<ExampleRuns>,
) -> Result<Ts<Settling>> {
    let (usual, mut runs) = (usual.map(from_js).transpose()?, from_js(runs)?.0.into_iter());
    let found = settle(from_js(clue)?, usual, |trial| runs.next().ok_or_else(|| Task::of(trial)));
    to_js(&found.map_or_else(Settling::Run, |clue| Settling::Settled { clue, game: clue.game() }))
}
