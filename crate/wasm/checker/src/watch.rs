//! Records any program's arrays: the two runs that the page has to make, or the Java kit that makes them.

use gridstep_checker::hunt::Trial;
use gridstep_checker::hunt::judge::RunResult;
use gridstep_checker::program::{Code, ProgramLanguage, watch_kit};
use gridstep_checker::recording::{Limits, RecordingError, Trace, printed};
use gridstep_core::Phrase;
use gridstep_wasm_shared::{Exception, Result, from_js, to_js};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::hunt::Task;
use crate::replay::RecordingReplay;

/// Is thrown if there is nothing to show. It has the fields of the core's errors that the page needs.
#[derive(Serialize)]
struct NotShown {
    kind: (),
    sentence: Phrase,
}

fn not_shown(sentence: Phrase) -> Exception {
    Exception::of(&NotShown { kind: (), sentence })
}

/// Returns the task for the program itself, or for its recorded copy.
#[wasm_bindgen(js_name = taskToRecord)]
pub fn task_to_record(input: &str, is_copy: bool) -> Result<Ts<Task>> {
    let limit = if is_copy { Limits::COPY_MILLISECONDS } else { Limits::WATCHED_MILLISECONDS };
    to_js(&Task::of(&Trial::of_text(input, limit)))
}

/// Returns the copy to record, for a program whose own run went like this.
#[wasm_bindgen(js_name = copyToRecord)]
pub fn copy_to_record(code: Ts<Code>, original: Ts<RunResult>) -> Result<Ts<Code>> {
    let code = from_js(code)?;
    to_js(
        &code.recorded(Limits::to_watch(from_js(original)?.ending, code.language == ProgramLanguage::Python)),
    )
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct RecordedRuns {
    original: RunResult,
    /// There is none if the copy did not compile.
    copy: Option<RunResult>,
}

#[wasm_bindgen(js_name = replayOfRuns)]
pub fn replay_of_runs(code: Ts<Code>, runs: Ts<RecordedRuns>) -> Result<RecordingReplay> {
    let (source_map, RecordedRuns { original, copy }) = (from_js(code)?.source_map(), from_js(runs)?);
    let built = copy
        .ok_or(RecordingError::NotBuilt)
        .and_then(|copy| Trace::new(&source_map, &copy).record(&original));
    built.map(|built| built.recording.into()).map_err(|error| not_shown(error.sentence()))
}

#[derive(Serialize, Tsify)]
pub struct ErrorMessages {
    text: String,
    line: Option<u32>,
}

/// Returns the start and the end of a run's error messages in the author's own names, and the line that they blame.
#[wasm_bindgen(js_name = errorMessages)]
pub fn error_messages(code: Ts<Code>, errors: &str) -> Result<Ts<ErrorMessages>> {
    let (text, line) = from_js(code)?.explain(&gridstep_checker::hunt::record::excerpt(errors));
    to_js(&ErrorMessages { text, line })
}

#[wasm_bindgen(js_name = kitToRecord)]
pub fn kit_to_record(code: Ts<Code>, input: &str) -> Result<String> {
    Ok(watch_kit::kit(&from_js(code)?, input))
}

#[wasm_bindgen(js_name = runsOfKit)]
pub fn runs_of_kit(code: Ts<Code>, input: &str, printed: &str) -> Result<Ts<RecordedRuns>> {
    let (original, copy) = watch_kit::read(&from_js(code)?, input, printed).map_err(not_shown)?;
    to_js(&RecordedRuns { original, copy: Some(copy) })
}

#[wasm_bindgen(js_name = replayOfPrintedBoards)]
pub fn replay_of_printed_boards(text: &str) -> Result<RecordingReplay> {
    printed::read(text).map(RecordingReplay::from).map_err(|error| not_shown(error.sentence()))
}
