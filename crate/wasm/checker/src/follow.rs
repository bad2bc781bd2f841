//! Records a program's path on the board that is open in the page, from its runs, a Java kit or a pasted log.

use gridstep_checker::follow::{self, FollowError, FollowedRun, Subject, log};
use gridstep_checker::hunt::judge::RunResult;
use gridstep_checker::program::kit::KitRound;
use gridstep_checker::program::report::recorded_trials;
use gridstep_checker::program::{Code, Program};
use gridstep_classroom::Document;
use gridstep_core::Phrase;
use gridstep_games::mistakes::compare::ComparisonView;
use gridstep_games::{Case, GameId};
use gridstep_wasm_shared::{Result, from_js, to_js};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::hunt::{Task, Tasks};

/// Returns the copy of the program that a check records.
#[wasm_bindgen(js_name = recordedCopy)]
pub fn recorded_copy(program: Ts<Program>) -> Result<Ts<Code>> {
    to_js(&from_js(program)?.recorded())
}

/// Returns the selected case and those before it, because a program may carry state from one case to the next.
fn input_of(document: &Document) -> &[Case] {
    document.cases.get(..=document.selected as usize).unwrap_or(&document.cases)
}

/// Returns the tasks for the recorded copy. The last task must also be run by the unchanged program.
#[wasm_bindgen(js_name = tasksToWatch)]
pub fn tasks_to_watch(document: Ts<Document>) -> Result<Ts<Tasks>> {
    let document = from_js(document)?;
    to_js(&Task::all(&recorded_trials(document.game, input_of(&document))))
}

#[derive(Deserialize, Tsify)]
pub struct Watching {
    program: Program,
    #[tsify(type = "Doc")]
    document: Document,
}

#[derive(Deserialize, Tsify)]
pub struct WatchedRuns {
    recorded: Vec<RunResult>,
    plain: RunResult,
}

/// The document with the program's path added, or the reason why the path could not be recorded.
#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Watched {
    #[tsify(type = "Doc | undefined")]
    document: Option<Document>,
    followed: Option<FollowedRun>,
    not_followed: Option<Phrase>,
}

impl Watched {
    fn of(document: Document, found: std::result::Result<FollowedRun, FollowError>) -> Self {
        match found {
            Ok(followed) => {
                // This drops the document's mistakes, which may have been found in another program.
                let mut view = ComparisonView::of_case(document.game, &document.cases, document.selected);
                followed.show_in(&mut view);
                Self {
                    document: Some(document.with_comparison(view)),
                    followed: Some(followed),
                    not_followed: None,
                }
            }
            Err(not_followed) => Self { not_followed: Some(not_followed.sentence()), ..Self::default() },
        }
    }

    fn of_runs(Watching { program, document }: Watching, recorded: &[RunResult], plain: &RunResult) -> Self {
        let subject = Subject {
            input: input_of(&document),
            case: Some(document.selected as usize),
            launch: document.launch,
            crash_line: program.code().explain(&plain.errors).1,
        };
        let found = follow::follow(subject, &program.recorded().source_map(), recorded, plain);
        Self::of(document, found)
    }
}

/// Works out the program's path from the runs of `tasksToWatch`.
#[wasm_bindgen]
pub fn watch(watching: Ts<Watching>, runs: Ts<WatchedRuns>) -> Result<Ts<Watched>> {
    let WatchedRuns { recorded, plain } = from_js(runs)?;
    to_js(&Watched::of_runs(from_js(watching)?, &recorded, &plain))
}

impl Watching {
    fn round(&self) -> KitRound {
        KitRound::watching(self.document.game, input_of(&self.document).to_vec())
    }
}

/// Returns the text of a Java kit that only records the program's path.
#[wasm_bindgen(js_name = kitToWatch)]
pub fn kit_to_watch(watching: Ts<Watching>) -> Result<String> {
    let watching = from_js(watching)?;
    Ok(watching.round().kit(&watching.program))
}

/// Works out the program's path from what that kit printed.
#[wasm_bindgen(js_name = watchKit)]
pub fn watch_kit(watching: Ts<Watching>, printed: &str) -> Result<Ts<Watched>> {
    let watching = from_js(watching)?;
    to_js(&match watching.round().watched(&watching.program, printed) {
        Ok((recorded, _)) if recorded.is_empty() => Watched::of(watching.document, Err(FollowError::Cut)),
        Ok((recorded, plain)) => Watched::of_runs(watching, &recorded, &plain),
        Err(message) => Watched { not_followed: Some(message), ..Watched::default() },
    })
}

#[wasm_bindgen(js_name = watchLog)]
pub fn watch_log(document: Ts<Document>, text: &str) -> Result<Ts<Watched>> {
    let document = from_js(document)?;
    let found = log::follow(input_of(&document), text);
    to_js(&Watched::of(document, found))
}

/// Returns the names of the variables that a program must print in each line of its log.
#[wasm_bindgen(js_name = loggedVariables)]
pub fn logged_variables(game: Ts<GameId>) -> Result<Vec<String>> {
    Ok(log::logged(from_js(game)?).iter().map(|&name| name.into()).collect())
}
