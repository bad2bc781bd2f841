//! Follows a student's program through a game, and finds the step at which it first breaks the rules.
//!
//! 1. [`run`] takes the cells that the program visited from its trace, or [`log`] from what it printed.
//! 2. [`reader`] finds out, on a few small inputs, which of those visits are the moving piece's. [`launches`] divides
//!    them into games, and [`style`] learns what the program leaves out even when it is right.
//! 3. [`path`] lays each game's cells along the right path, and [`departure`] picks the game to show.
//! 4. [`explain`] makes a [`Trail`] of its [`steps`] and [`values`], which a link can hold, and [`words`] says what
//!    went wrong.
//!
//! This module runs nothing and does not parse source code. All it knows of the source is its [`SourceMap`].

mod departure;
mod explain;
mod launches;
pub mod log;
mod path;
mod reader;
mod run;
mod steps;
mod stops;
mod style;
pub mod trail;
mod values;
mod words;

use gridstep_core::traits::Following;
use gridstep_core::{Launch, Phrase};
use gridstep_games::mistakes::compare::ComparisonView;
use gridstep_games::{Case, GameId, text, with_game};
use serde::Serialize;

use crate::hunt::judge::RunResult;
use crate::recording::{SourceMap, Trace};
use explain::Explainer;
pub use explain::Remark;
use reader::PathReader;
use run::Run;
pub use stops::Stop;
pub use trail::{Departure, DepartureKind, Trail};

/// What is to be followed.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub input: &'a [Case],
    /// The case and the launch to show. Without them, those on which the program departs from the rules are shown.
    pub case: Option<usize>,
    pub launch: Option<Launch>,
    /// The line that a traceback blames.
    pub crash_line: Option<u32>,
}

/// A program's path through one game, and what only its author is shown with it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FollowedRun {
    #[serde(skip)]
    pub trail: Trail,
    /// What the rules and the program did at the departure, or else that there is none.
    pub sentence: Phrase,
    /// The name of the array whose values the trail has.
    pub array: String,
    /// For each step, the line to light.
    pub remarks: Vec<Remark>,
    /// In Python, the lines as they ran.
    pub stops: Vec<Stop>,
}

/// Why a program could not be followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FollowError {
    /// Its recorded copy does not compile, or does not print the same.
    Disturbed,
    NoPath,
    /// It gets through the cases before this one, and crashes before it is seen to play this.
    CrashesBefore {
        case: u32,
    },
    /// The trace or the log ends before the game asked for.
    Cut,
    NoLog,
    /// The log starts in the middle of the game.
    Headless,
}

pub fn calibration_inputs(game: GameId) -> Vec<Vec<Case>> {
    with_game!(game, G => G::CALIBRATION_INPUTS)
        .iter()
        .filter_map(|line| text::read_line(game, line))
        .collect()
}

/// `results` are those of the recorded copy on the calibration inputs, and last on the subject's input. `plain` is that
/// of the program itself on that input.
pub fn follow(
    subject: Subject,
    source_map: &SourceMap,
    results: &[RunResult],
    plain: &RunResult,
) -> Result<FollowedRun, FollowError> {
    let inputs = calibration_inputs(subject.input.first().ok_or(FollowError::NoPath)?.game());
    let (own_result, others) = results.split_last().ok_or(FollowError::Disturbed)?;
    let trace = Some(Trace::new(source_map, own_result))
        .filter(|trace| trace.agrees_with(plain))
        .ok_or(FollowError::Disturbed)?;
    let calibration_run = |(input, result)| {
        let trace = Trace::new(source_map, result);
        Run::of(Vec::as_slice(input), &trace, &trace.plain_run())
    };
    let mut runs: Vec<_> = inputs.iter().zip(others).map(calibration_run).collect();
    runs.push(Run::of(subject.input, &trace, plain));

    let (reader, style) = PathReader::find(&runs, &trace.sites).ok_or(FollowError::NoPath)?;
    let mut own = runs.pop().ok_or(FollowError::NoPath)?;
    let paths = reader.paths(&own);
    own.expect_walls(style.shows_walls);
    let shown = departure::choose(subject, &own, &paths, style)?;
    let explainer = Explainer {
        run: &own,
        trace: Some(&trace),
        numbering: reader.numbering,
        crash_line: subject.crash_line,
    };
    Ok(explainer.explain(shown))
}

impl FollowedRun {
    /// Turns a view of the input to the two paths, at the departure.
    pub fn show_in(&self, view: &mut ComparisonView) {
        let Trail { case, launch, departure, .. } = self.trail;
        (view.selected, view.launch, view.step) = (case, launch, departure.map_or(0, |each| each.step));
        view.trail = self.trail.pack(&view.cases);
    }
}
