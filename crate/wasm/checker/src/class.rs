//! Reads a class's files, and makes its rows, its table and its feedback sheets.

use gridstep_checker::program::GameClue;
use gridstep_core::Phrase;
use gridstep_games::GameId;
use gridstep_grading::table::{self, Column::*, CommonCause};
use gridstep_grading::{Choice, Files, Found, HandIn, Localize, Outcome, Reason, Row, feedback};
use gridstep_wasm_shared::{Result, from_js, to_js};
use js_sys::{Function, JsString, Uint8Array};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Deserialize, Tsify)]
pub struct GivenFile {
    /// A folder's path ends in a slash.
    path: String,
    size: f64,
    modified: f64,
}

#[derive(Deserialize, Tsify)]
pub struct GivenFiles(Vec<GivenFile>);

#[derive(Serialize, Tsify)]
pub struct HandIns(Vec<HandIn>);

#[derive(Deserialize, Tsify)]
pub struct Clues(Vec<GameClue>);

#[derive(Serialize, Deserialize, Tsify)]
pub struct Games(Vec<GameId>);

#[derive(Serialize, Tsify)]
pub struct Choices(Vec<Choice>);

#[derive(Deserialize, Tsify)]
pub struct Rows(Vec<Row>);

#[derive(Serialize, Tsify)]
pub struct CommonCauses(Vec<CommonCause>);

/// macOS writes a Korean syllable in a name as two or three letters.
fn composed(name: &str) -> String {
    JsString::from(name).normalize("NFC").into()
}

impl GivenFile {
    fn found(self) -> Found {
        let shown = composed(&self.path);
        let parts = shown.split('/').map(String::from).collect();
        Found { shown, parts, size: self.size as u64, modified: self.modified as u64 }
    }
}

#[wasm_bindgen(js_name = isWorthReading)]
pub fn is_worth_reading(file: Ts<GivenFile>) -> Result<bool> {
    Ok(from_js(file)?.found().is_worth_reading())
}

/// `read` returns the bytes of the file at an index, if it has them. `decode` turns bytes into text.
#[wasm_bindgen(js_name = readClass)]
pub fn read_class(given: Ts<GivenFiles>, read: &Function, decode: &Function) -> Result<Ts<HandIns>> {
    let call = |function: &Function, argument: JsValue| function.call1(&JsValue::NULL, &argument).ok();
    let decode = |bytes: &[u8]| {
        call(decode, Uint8Array::from(bytes).into()).and_then(|text| text.as_string()).unwrap_or_default()
    };
    let decode_name = |bytes: &[u8]| composed(&decode(bytes));
    let mut files = Files::new(&decode, &decode_name);
    for (index, file) in from_js(given)?.0.into_iter().enumerate() {
        files.add(file.found(), || Some(call(read, index.into())?.dyn_into::<Uint8Array>().ok()?.to_vec()));
    }
    to_js(&HandIns(files.hand_ins()))
}

#[wasm_bindgen(js_name = classGames)]
pub fn class_games(clues: Ts<Clues>) -> Result<Ts<Games>> {
    to_js(&Games(gridstep_grading::class_games(&from_js(clues)?.0)))
}

#[wasm_bindgen(js_name = isSettled)]
pub fn is_settled(hand_in: Ts<HandIn>) -> Result<bool> {
    Ok(gridstep_grading::is_settled(&from_js(hand_in)?))
}

#[wasm_bindgen(js_name = choosePrograms)]
pub fn choose_programs(hand_in: Ts<HandIn>, class_games: Ts<Games>) -> Result<Ts<Choices>> {
    to_js(&Choices(gridstep_grading::choose(&from_js(hand_in)?, &from_js(class_games)?.0)))
}

#[wasm_bindgen(js_name = checkedRow)]
pub fn checked_row(hand_in: Ts<HandIn>, choice: Ts<Choice>, outcome: Ts<Outcome>) -> Result<Ts<Row>> {
    to_js(&Row::new(&from_js(hand_in)?, &from_js(choice)?, from_js(outcome)?))
}

/// Without a reason, the reason is that the program's problem is not known.
#[wasm_bindgen(js_name = skippedRow)]
pub fn skipped_row(hand_in: Ts<HandIn>, choice: Ts<Choice>, reason: Option<Ts<Phrase>>) -> Result<Ts<Row>> {
    let (hand_in, choice) = (from_js(hand_in)?, from_js(choice)?);
    let unknown = || Reason::UnknownProblem.sentence(&hand_in.programs[choice.program].code.name);
    to_js(&Row::new(
        &hand_in,
        &choice,
        Outcome::skipped(reason.map(from_js).transpose()?.unwrap_or_else(unknown)),
    ))
}

#[wasm_bindgen(js_name = uncheckedRow)]
pub fn unchecked_row(hand_in: Ts<HandIn>) -> Result<Ts<Row>> {
    to_js(&Row::unchecked(&from_js(hand_in)?))
}

#[wasm_bindgen(js_name = commonCauses)]
pub fn common_causes(rows: Ts<Rows>) -> Result<Ts<CommonCauses>> {
    to_js(&CommonCauses(table::common_causes(&from_js(rows)?.0)))
}

fn localizer(language: &str) -> Localize {
    if language == "ko" { |phrase| &phrase.ko } else { |phrase| &phrase.en }
}

#[wasm_bindgen(js_name = classCsv)]
pub fn class_csv(rows: Ts<Rows>, page: &str, language: &str) -> Result<String> {
    let columns = [Student, Problem, Verdict, Cause, Link, File, Language, Notes];
    Ok(table::csv(&from_js(rows)?.0, &columns, page, localizer(language)))
}

/// Returns a zip file with a sheet for each student.
#[wasm_bindgen(js_name = feedbackSheets)]
pub fn feedback_sheets(rows: Ts<Rows>, page: &str, language: &str) -> Result<Option<Vec<u8>>> {
    Ok(feedback::zipped(&feedback::sheets(&from_js(rows)?.0, page, localizer(language))).ok())
}
