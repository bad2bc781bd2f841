//! Detects and prepares a student's source, and checks it by Java kit or by hand where the page cannot run it.

use std::cell::RefCell;
use std::rc::Rc;

use gridstep_checker::hunt::by_hand::{self, ManualRun, RequestedInputs};
use gridstep_checker::program::kit::{KitCheck, KitRound};
use gridstep_checker::program::report::CheckReport;
use gridstep_checker::program::{self, Build, Code, GameClue, MAX_SOURCE_BYTES, Program, ProgramLanguage};
use gridstep_core::Phrase;
use gridstep_games::GameId;
use gridstep_wasm_shared::{Result, from_js, option_to_js, to_js};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::report::LinkedReport;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Detected {
    language: Option<ProgramLanguage>,
    game: Option<GameId>,
    /// The source names the game, and does not merely have a word that suits it.
    is_certain: bool,
    is_too_long: bool,
}

#[wasm_bindgen]
pub fn detect(name: &str, source: &str) -> Result<Ts<Detected>> {
    let is_too_long = source.len() > MAX_SOURCE_BYTES;
    let source = if is_too_long { "" } else { source };
    let language = program::language_of(name, source);
    let clue = GameClue::of(name, source, language);
    to_js(&Detected {
        language,
        game: clue.game(),
        is_certain: matches!(clue, GameClue::Certain(_)),
        is_too_long,
    })
}

/// Returns the next build to try, or `undefined` if there is none left. `compile_errors` has the compiler's messages
/// for each build that has failed so far.
#[wasm_bindgen]
pub fn build(code: Ts<Code>, compile_errors: Vec<String>) -> Result<Option<Ts<Build>>> {
    option_to_js(from_js(code)?.build_after(&compile_errors))
}

#[wasm_bindgen]
pub fn listing(program: Ts<Program>) -> Result<Ts<Program>> {
    to_js(&from_js(program)?.listing())
}

#[wasm_bindgen(js_name = notCompiled)]
pub fn not_compiled(code: Ts<Code>, compile_errors: Vec<String>) -> Result<Ts<LinkedReport>> {
    to_js(&CheckReport::not_compiled(&from_js(code)?, &compile_errors).into())
}

#[wasm_bindgen(js_name = pageLimit)]
pub fn page_limit(code: Ts<Code>, compile_errors: Vec<String>) -> Result<Option<Ts<Phrase>>> {
    option_to_js(from_js(code)?.page_limit(&compile_errors))
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Kit {
    /// The kit for the next round if one is offered, and otherwise the kit for the first round.
    text: String,
    is_further: bool,
    report: Option<LinkedReport>,
    /// Why one of the pasted results cannot be read. The other fields ignore that result and any after it.
    error: Option<Phrase>,
}

/// Returns the game's first round. It is cached, because it does not change when the program is edited.
fn first_round(game: GameId) -> Rc<KitRound> {
    thread_local!(static LATEST: RefCell<Option<(GameId, Rc<KitRound>)>> = const { RefCell::new(None) });
    LATEST.with_borrow_mut(|latest| {
        latest.take_if(|(known, _)| *known != game);
        latest.get_or_insert_with(|| (game, Rc::new(KitRound::first(game)))).1.clone()
    })
}

/// Returns the kit to run next and the report so far. `printed` has the output of each earlier round's kit.
#[wasm_bindgen]
pub fn kit(program: Ts<Program>, printed: Vec<String>) -> Result<Ts<Kit>> {
    let program = from_js(program)?;
    let (first, mut further, mut check) = (first_round(program.game), None, KitCheck::new(program.game));
    let error = printed.iter().find_map(|text| {
        let error = check.read(further.as_ref().unwrap_or(&*first), &program, text).err();
        if error.is_none() {
            further = check.next_round();
        }
        error
    });
    let text = further.as_ref().unwrap_or(&first).kit(&program);
    to_js(&Kit {
        text,
        is_further: further.is_some(),
        report: check.report(&program).map(LinkedReport::from),
        error,
    })
}

#[derive(Deserialize, Tsify)]
pub struct Runs {
    game: GameId,
    #[tsify(type = "(ManualRun | undefined)[]")]
    runs: Vec<Option<ManualRun>>,
}

#[derive(Serialize, Tsify)]
pub struct ManualCheckState {
    requested: RequestedInputs,
    /// The report is absent while all the answers so far are right but some are still missing.
    report: Option<LinkedReport>,
}

#[wasm_bindgen(js_name = byHand)]
pub fn check_by_hand(runs: Ts<Runs>) -> Result<Ts<ManualCheckState>> {
    let Runs { game, runs } = from_js(runs)?;
    let by_hand::ManualCheckResult { requested, record, finding } = by_hand::check(game, &runs);
    let is_decided = finding.is_some() || requested.read == requested.cases;
    to_js(&ManualCheckState {
        requested,
        report: is_decided.then(|| CheckReport::new(&record, finding).into()),
    })
}

/// Returns the Java helper's file, for the page at `origin`.
#[wasm_bindgen(js_name = helperSource)]
pub fn helper_source(origin: &str, port: u16, secret: &str) -> String {
    program::helper::source(origin, port, secret)
}
