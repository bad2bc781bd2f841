//! Encodes, decodes and marks homework that students hand in.

use gridstep_classroom::document::{HandIn, Lesson, Reply};
use gridstep_classroom::homework::{self, HomeworkQuestion, Marking, TeacherChoices};
use gridstep_classroom::link::hand_in;
use gridstep_classroom::{Document, csv};
use gridstep_wasm_shared::{Result, from_js, option_to_js, to_js};
use js_sys::JsString;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Questions(Vec<HomeworkQuestion>);

#[wasm_bindgen]
pub fn questions(lesson: Ts<Lesson>) -> Result<Ts<Questions>> {
    to_js(&Questions(homework::questions(&from_js(lesson)?)))
}

#[wasm_bindgen(js_name = encodeHandIn)]
pub fn encode_hand_in(work: Ts<HandIn>) -> Result<String> {
    Ok(hand_in::encode(&from_js(work)?))
}

#[wasm_bindgen(js_name = decodeHandIn)]
pub fn decode_hand_in(link: &str) -> Result<Ts<HandIn>> {
    to_js(&hand_in::decode(link)?)
}

#[wasm_bindgen(js_name = attemptOf)]
pub fn attempt_of(scene: Ts<Document>, reply: Ts<Reply>) -> Result<Option<Ts<Document>>> {
    option_to_js(homework::attempt(&from_js(scene)?, &from_js(reply)?))
}

#[derive(Deserialize, Tsify)]
pub struct Lessons(Vec<Lesson>);

#[wasm_bindgen(js_name = markHomework)]
pub fn mark_homework(own: Ts<Lessons>, text: &str, choices: Ts<TeacherChoices>) -> Result<Ts<Marking>> {
    let normalise = |name: &str| JsString::from(name).normalize("NFC").into();
    to_js(&homework::mark(from_js(own)?.0, text, &from_js(choices)?, normalise))
}

#[derive(Deserialize, Tsify)]
pub struct CsvRows(Vec<Vec<String>>);

#[wasm_bindgen(js_name = writeCsv)]
pub fn write_csv(rows: Ts<CsvRows>) -> Result<String> {
    Ok(csv::write(&from_js(rows)?.0))
}
