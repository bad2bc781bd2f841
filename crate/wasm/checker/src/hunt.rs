//! Lets the page drive a hunt: it asks for one task at a time, runs it and reports the result.

use gridstep_checker::hunt::judge::{MAX_ERRORS, MAX_MEMORY, MAX_OUTPUT, RunResult};
use gridstep_checker::hunt::{self, Phase, Trial};
use gridstep_checker::program::report::{CheckReport, Timing, timed_trial};
use gridstep_checker::program::{Program, TIME_LIMIT};
use gridstep_games::GameId;
use gridstep_wasm_shared::{Result, from_js, option_to_js, to_js};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::report::LinkedReport;

/// A hunt in progress. It is used through functions and not methods, because the page wraps only exported functions to
/// recover from a WebAssembly trap.
#[wasm_bindgen]
pub struct Hunt {
    hunt: hunt::Hunt,
    /// The trial of the task that was handed out last.
    pending: Option<Trial>,
    report: Option<CheckReport>,
}

/// One run for the page to make.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Task {
    input: String,
    milliseconds: u32,
    /// The verdict depends on this run, so it needs a fresh process if there is one.
    is_alone: bool,
    max_output: u32,
    max_errors: u32,
}

#[derive(Serialize, Tsify)]
pub struct Tasks(Vec<Task>);

impl Task {
    pub(crate) fn of(trial: &Trial) -> Self {
        Self {
            input: trial.input.clone(),
            milliseconds: trial.milliseconds,
            is_alone: trial.is_alone,
            max_output: MAX_OUTPUT as u32,
            max_errors: MAX_ERRORS as u32,
        }
    }

    pub(crate) fn all(trials: &[Trial]) -> Tasks {
        Tasks(trials.iter().map(Self::of).collect())
    }
}

#[derive(Serialize, Tsify)]
pub struct Progress {
    phase: Phase,
    cases: u32,
}

#[wasm_bindgen(js_name = newHunt)]
pub fn new_hunt(game: Ts<GameId>, seed: u32) -> Result<Hunt> {
    Ok(Hunt {
        hunt: hunt::Hunt::by_count(from_js(game)?, seed.into(), TIME_LIMIT),
        pending: None,
        report: None,
    })
}

/// Returns the next task to run, or `undefined` when a phase has ended.
#[wasm_bindgen(js_name = nextTask)]
pub fn next_task(hunt: &mut Hunt) -> Result<Option<Ts<Task>>> {
    hunt.pending = hunt.hunt.trials(1).pop();
    option_to_js(hunt.pending.as_ref().map(Task::of))
}

#[wasm_bindgen(js_name = reportTask)]
pub fn report_task(hunt: &mut Hunt, result: Ts<RunResult>) -> Result<()> {
    let result = from_js(result)?;
    hunt.hunt.report(hunt.pending.take().map(|trial| (trial, result)));
    Ok(())
}

/// If this result of the latest task may only mean that the computer is slow, returns a task for our listing. The page
/// runs that before it reports the result.
#[wasm_bindgen(js_name = listingTask)]
pub fn listing_task(hunt: &Hunt, result: Ts<RunResult>) -> Result<Option<Ts<Task>>> {
    let result = from_js(result)?;
    option_to_js(hunt.pending.as_ref().and_then(|trial| trial.for_listing(&result)).as_ref().map(Task::of))
}

/// Takes the listing's result. Returns `true` if it raised the time limits, in which case the program's result must not
/// be reported.
#[wasm_bindgen(js_name = extendLimits)]
pub fn extend_limits(hunt: &mut Hunt, listing: Ts<RunResult>) -> Result<bool> {
    let listing = from_js(listing)?;
    Ok(hunt.pending.as_ref().is_some_and(|trial| hunt.hunt.extend_limits(trial, &listing)))
}

#[wasm_bindgen]
pub fn progress(hunt: &Hunt) -> Result<Ts<Progress>> {
    to_js(&Progress { phase: hunt.hunt.phase(), cases: hunt.hunt.record.cases_tried })
}

/// Returns the task on which the program and our listing are timed, or `undefined` unless the program has passed.
#[wasm_bindgen(js_name = timedTask)]
pub fn timed_task(hunt: &mut Hunt) -> Result<Option<Ts<Task>>> {
    hunt.pending = hunt.hunt.has_passed().then(|| timed_trial(hunt.hunt.record.game));
    option_to_js(hunt.pending.as_ref().map(Task::of))
}

#[derive(Deserialize, Tsify)]
pub struct TimedRuns {
    yours: Option<RunResult>,
    ours: Option<RunResult>,
}

#[derive(Serialize, Tsify)]
pub struct Concluded {
    /// The report, which has nothing from the program's recordings yet.
    report: LinkedReport,
    /// The tasks for the recorded copy, whose results are then passed to `report`.
    tasks: Tasks,
}

#[wasm_bindgen]
pub fn conclude(
    hunt: &mut Hunt,
    program: Ts<Program>,
    timed: Ts<TimedRuns>,
    warnings: &str,
) -> Result<Ts<Concluded>> {
    let TimedRuns { yours, ours } = from_js(timed)?;
    let timing = hunt
        .pending
        .as_ref()
        .zip(yours.zip(ours))
        .and_then(|(trial, (yours, ours))| Timing::of(trial, &yours, &ours));
    let program = from_js(program)?;
    let report = CheckReport::of(&program, &hunt.hunt.record, hunt.hunt.finding(), timing)
        .with_warnings(&program, warnings);
    hunt.report = Some(report.clone());
    to_js(&Concluded { tasks: Task::all(&report.trials_to_record()), report: report.into() })
}

#[derive(Deserialize, Tsify)]
pub struct CopyRuns(Vec<RunResult>);

/// Returns the final report, with what the runs of the recorded copy show.
#[wasm_bindgen]
pub fn report(hunt: &mut Hunt, program: Ts<Program>, runs: Ts<CopyRuns>) -> Result<Option<Ts<LinkedReport>>> {
    let (program, CopyRuns(runs)) = (from_js(program)?, from_js(runs)?);
    hunt.report.iter_mut().for_each(|report| report.add_recordings(&program, &runs));
    option_to_js(hunt.report.take().map(LinkedReport::from))
}

/// The most bytes of memory that a program may use.
#[wasm_bindgen(js_name = memoryLimit)]
pub fn memory_limit() -> f64 {
    MAX_MEMORY as f64
}
