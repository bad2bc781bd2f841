//! A hunt, one trial at a time.

use gridstep_checker::hunt::judge::{MAX_MEMORY, MAX_OUTPUT, RunResult};
use gridstep_checker::hunt::{self, Phase, Trial};
use gridstep_checker::program::report::{CheckReport, Timing, timed_trial};
use gridstep_checker::program::{Program, TIME_LIMIT};
use gridstep_games::GameId;
use gridstep_wasm_shared::{Result, from_js, maybe, to_js};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::report::LinkedReport;

/// It has functions rather than methods, so that the page guards them against traps like any other call.
#[wasm_bindgen]
pub struct Hunt {
    hunt: hunt::Hunt,
    pending: Option<Trial>,
    report: Option<CheckReport>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Task {
    input: String,
    milliseconds: u32,
    max_output: u32,
    /// Python is to note each line that it runs.
    records_lines: bool,
}

#[derive(Serialize, Tsify)]
pub struct Tasks(Vec<Task>);

impl Task {
    fn of(trial: &Trial) -> Self {
        Self {
            input: trial.input.clone(),
            milliseconds: trial.milliseconds,
            max_output: MAX_OUTPUT as u32,
            records_lines: false,
        }
    }

    /// Only the last is shown.
    pub(crate) fn to_follow(trials: &[Trial]) -> Tasks {
        Tasks(
            (1..)
                .zip(trials)
                .map(|(place, trial)| Self { records_lines: place == trials.len(), ..Self::of(trial) })
                .collect(),
        )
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

/// What to run next; nothing when the phase has changed.
#[wasm_bindgen(js_name = nextTask)]
pub fn next_task(hunt: &mut Hunt) -> Result<Option<Ts<Task>>> {
    hunt.pending = hunt.hunt.trials(1).pop();
    maybe(hunt.pending.as_ref().map(Task::of))
}

#[wasm_bindgen(js_name = reportTask)]
pub fn report_task(hunt: &mut Hunt, ran: Ts<RunResult>) -> Result<()> {
    let ran = from_js(ran)?;
    hunt.hunt.report(hunt.pending.take().map(|trial| (trial, ran)));
    Ok(())
}

/// What our listing is to be run on before this run of the latest task is reported, if anything.
#[wasm_bindgen(js_name = listingTask)]
pub fn listing_task(hunt: &Hunt, ran: Ts<RunResult>) -> Result<Option<Ts<Task>>> {
    let ran = from_js(ran)?;
    maybe(hunt.pending.as_ref().and_then(|trial| trial.for_listing(&ran)).as_ref().map(Task::of))
}

/// Takes the listing's run. If that has made the limits longer, the program's run is not to be reported.
#[wasm_bindgen(js_name = extendLimits)]
pub fn extend_limits(hunt: &mut Hunt, listing: Ts<RunResult>) -> Result<bool> {
    let listing = from_js(listing)?;
    Ok(hunt.pending.as_ref().is_some_and(|trial| hunt.hunt.extend_limits(trial, &listing)))
}

#[wasm_bindgen]
pub fn progress(hunt: &Hunt) -> Result<Ts<Progress>> {
    to_js(&Progress { phase: hunt.hunt.phase(), cases: hunt.hunt.record.cases_tried })
}

/// What the program and the listing are timed on, if the hunt has ended without a failure.
#[wasm_bindgen(js_name = timedTask)]
pub fn timed_task(hunt: &mut Hunt) -> Result<Option<Ts<Task>>> {
    hunt.pending = hunt.hunt.has_passed().then(|| timed_trial(hunt.hunt.record.game));
    maybe(hunt.pending.as_ref().map(Task::of))
}

#[derive(Deserialize, Tsify)]
pub struct TimedRuns {
    yours: Option<RunResult>,
    ours: Option<RunResult>,
}

#[derive(Serialize, Tsify)]
pub struct Concluded {
    /// Without the program's path.
    report: LinkedReport,
    /// What the program with probes is to be run on.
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
    to_js(&Concluded { tasks: Task::to_follow(&report.trials_to_follow()), report: report.into() })
}

#[derive(Deserialize, Tsify)]
pub struct ProbedRuns(Vec<RunResult>);

#[wasm_bindgen]
pub fn report(
    hunt: &mut Hunt,
    program: Ts<Program>,
    runs: Ts<ProbedRuns>,
) -> Result<Option<Ts<LinkedReport>>> {
    let (program, ProbedRuns(runs)) = (from_js(program)?, from_js(runs)?);
    hunt.report.iter_mut().for_each(|report| report.follow(&program, &runs));
    maybe(hunt.report.take().map(LinkedReport::from))
}

/// The most bytes of memory that a program may use.
#[wasm_bindgen(js_name = memoryLimit)]
pub fn memory_limit() -> f64 {
    MAX_MEMORY as f64
}
