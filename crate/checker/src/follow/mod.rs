//! Follows a student's program through a game, and finds the step at which it first breaks the rules.
//!
//! A copy of the program with probes reports each cell that it looks at, which gives a [`trace`]. Runs on a few small
//! calibration inputs show which of those cells form its path, and how it numbers rows and columns: this is its
//! [`reading`]. Each path (a "walk" in the code) is then aligned with the right game's [`route`]. [`depart`] picks the
//! one to show, and it becomes a [`Trail`], which a link can hold. A pasted [`log`] gives the paths directly.
//!
//! This module runs nothing and does not parse source code. All it knows of the source is the list of probe sites.

mod depart;
mod habits;
mod launching;
pub mod log;
mod path;
mod reading;
mod route;
pub mod site;
mod stops;
mod trace;
pub mod trail;
mod witness;
mod words;

use gridstep_core::traits::Following;
use gridstep_core::{Launch, Phrase};
use gridstep_games::mistakes::compare::ComparisonView;
use gridstep_games::{Case, GameId, text, with_game};
use serde::Serialize;

use crate::hunt::judge::{Ending, RunResult};
use crate::hunt::record::excerpt;
use crate::hunt::{TIME_LIMIT, Trial};
use reading::Reading;
use site::Site;
pub use stops::Stop;
use trace::Trace;
pub use trail::{Departure, DepartureKind, Trail};
pub use witness::Remark;
use witness::Witness;

/// Probes make a run this many times slower at most.
const SLOWER: u32 = 3;

/// What is to be followed.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub input: &'a [Case],
    /// The case and the launch to show. Without them, those on which the program departs.
    pub case: Option<usize>,
    pub launch: Option<Launch>,
    /// The line that a traceback blames, which knows better than the probes.
    pub crash_line: Option<u32>,
}

/// A program's way through one game, and what only its author is shown with it.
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
    /// With probes it does not compile, or does not print the same.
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

/// What the program with probes is run on: the calibration inputs, and last the input.
pub fn trials(game: GameId, input: &[Case]) -> Vec<Trial> {
    calibration_inputs(game)
        .into_iter()
        .chain([input.to_vec()])
        .map(|cases| Trial::new(cases, SLOWER * TIME_LIMIT))
        .collect()
}

/// `runs` are those of [`trials`], and `plain` that of the program itself on the input.
pub fn follow(
    subject: Subject,
    sites: &[Site],
    runs: &[RunResult],
    plain: &RunResult,
) -> Result<FollowedRun, FollowError> {
    let game = subject.input.first().ok_or(FollowError::NoPath)?.game();
    let (traced, calibration_runs) = runs.split_last().ok_or(FollowError::Disturbed)?;
    let calibration_inputs = calibration_inputs(game);
    let mut traces: Vec<_> = calibration_inputs
        .iter()
        .zip(calibration_runs)
        .map(|(input, ran)| Trace::of(input, ran, sites))
        .collect();
    let mut own = Trace::of(subject.input, traced, sites);
    // Probes stop a run that goes on for too long, so of that only the start of the output can be compared.
    let words = |ran: &RunResult| excerpt(&ran.output).split_whitespace().collect::<String>();
    let is_same = match plain.ending {
        Ending::TimedOut | Ending::Flooded => own.is_cut || traced.ending == plain.ending,
        _ if own.is_cut && words(plain).starts_with(&words(traced)) => true,
        _ => traced.ending == plain.ending && words(traced) == words(plain),
    };
    if !is_same {
        return Err(FollowError::Disturbed);
    }
    own.take_outcome(plain);
    traces.push(own);
    let reading = Reading::find(&traces, sites).ok_or(FollowError::NoPath)?;
    let own = &traces[traces.len() - 1];
    let walks = reading.walks(own);
    let mut choice = depart::choose(subject, own, &walks, reading.habits, sites)?;
    let (path_site, crash_line) = (reading.first_site(), subject.crash_line);
    // A crash at the top of the loop, after a note from further down, is in the next step.
    let line_of = |note: Option<usize>| note.map_or(0, |note| sites[own.notes[note].site].line);
    let (look, last) = (choice.laid.walk.looks.last().map(|look| look.note), own.notes.len().checked_sub(1));
    let is_later = crash_line.is_some_and(|line| line <= line_of(look) && line < line_of(last));
    if let Some((DepartureKind::Crashes, step)) = &mut choice.departure {
        *step +=
            usize::from(is_later && *step == choice.laid.alignment.reached() && *step < choice.laid.last());
    }
    Ok(Witness { trace: own, sites, numbering: reading.numbering, path_site, crash_line }.tell(&choice))
}

impl FollowedRun {
    /// Turns a view of the input to the two paths, at the departure.
    pub fn show_in(&self, view: &mut ComparisonView) {
        let Trail { case, launch, departure, .. } = self.trail;
        (view.selected, view.launch, view.step) = (case, launch, departure.map_or(0, |each| each.step));
        view.trail = self.trail.pack(&view.cases);
    }
}
