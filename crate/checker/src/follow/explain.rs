//! Makes a trail of the game that is shown, and picks the line to light for each step and the one to blame.

use gridstep_core::{Launch, Phrase, Point};
use serde::Serialize;

use super::departure::ShownGame;
use super::path::{Aligned, Path};
use super::run::Run;
use super::steps::OwnStep;
use super::trail::DepartureKind::*;
use super::trail::{Departure, DepartureKind, Numbering, Trail, TrailStep};
use super::{FollowedRun, stops, words};
use crate::hunt::judge::Ending;
use crate::recording::{Site, SiteKind, Trace};

/// A longer value would not fit in its cell.
const MAX_VALUE_LENGTH: usize = 6;
/// A log has no sites, so each of its lines counts as a read of no array.
static LOG_SITE: Site = Site { kind: SiteKind::Read, line: 0, array: String::new(), indices: String::new() };

/// The line that stands for a step, and what it found, such as `map[0][0]: 0`.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Remark {
    /// 0 if there is none.
    pub line: u32,
    pub text: String,
}

pub struct Explainer<'a> {
    pub run: &'a Run<'a>,
    /// A log has none.
    pub trace: Option<&'a Trace<'a>>,
    pub numbering: Numbering,
    pub crash_line: Option<u32>,
}

impl Explainer<'_> {
    pub fn explain(&self, mut shown: ShownGame) -> FollowedRun {
        if let Some((Crashes, step)) = shown.departure {
            shown.departure =
                Some((Crashes, step + usize::from(self.crashes_in_next_step(&shown.game, step))));
        }
        let (game, path, steps) = (&shown.game, shown.game.path, self.own_steps(&shown));
        let departure = shown.departure.map(|(kind, step)| {
            let latest = steps.iter().take(step + 1).rev().find_map(|own| own.main_visit);
            Departure { kind, step: step as u32, line: self.blamed_line(game, kind, latest) }
        });
        let read = departure.and_then(|departure| self.blamed_read(&steps, departure));
        let array = self.main_array(path, &steps);
        let trail_step =
            |(own, values): (&OwnStep, _)| TrailStep { entered: own.entered, at: own.at, values };
        let trail = Trail {
            case: path.case as u32,
            launch: self.shown_launch(path),
            numbering: self.numbering,
            steps: steps.iter().zip(self.values(&array, path.case, &steps)).map(trail_step).collect(),
            departure,
            found: read.map_or("", |visit| self.value(visit)).into(),
            printed: self.run.printed.get(path.case).and_then(|&answer| answer.try_into().ok()),
            is_cut: shown.is_cut,
            hides_walls: game.right.iter().any(|right| right.reversals().any(|step| !game.has_visited(step))),
            untried: shown.untried,
            astray: shown.astray,
        };
        let more = match departure {
            None => self.endless_loop().map(words::endless_loop),
            // If the piece is on a wrong cell, what that cell holds is not the reason.
            Some(Departure { kind: Leaves, .. }) => None,
            Some(_) => read.and_then(|visit| self.history(visit)),
        };
        let element = read.map(|visit| self.element(visit));
        let sentence =
            trail.sentence_with_element(&self.run.input[path.case], element.as_deref()).followed_by(more);
        let (remarks, stops) = (self.remarks(&steps, departure), stops::of(self.run, &steps));
        FollowedRun { sentence, trail, array, remarks, stops }
    }

    /// Returns the visit in which the blamed line reads a cell, if it does.
    fn blamed_read(&self, steps: &[OwnStep], Departure { step, line, .. }: Departure) -> Option<usize> {
        let visit = steps.get(step as usize)?.main_visit?;
        (self.site(visit).kind == SiteKind::Read && self.site(visit).line == line).then_some(visit)
    }

    fn remarks(&self, steps: &[OwnStep], departure: Option<Departure>) -> Vec<Remark> {
        let remark = |own: &OwnStep| own.main_visit.map(|visit| self.remark(visit)).unwrap_or_default();
        let mut remarks: Vec<_> = steps.iter().map(remark).collect();
        if let Some((step, line)) = departure.map(|each| (each.step as usize, each.line)) {
            remarks.resize(remarks.len().max(step + 1), Remark::default());
            if remarks[step].line != line {
                remarks[step] = Remark { line, text: String::new() };
            }
        }
        remarks
    }

    /// A crash at the top of the game's loop, after a visit from further down, is in the next step.
    fn crashes_in_next_step(&self, game: &Aligned, step: usize) -> bool {
        let line_of = |visit: Option<usize>| visit.map_or(0, |visit| self.site(visit).line);
        let (last_cell, last) =
            (game.path.cells.last().map(|cell| cell.visit), self.run.visits.len().checked_sub(1));
        step == game.reached()
            && step < game.last()
            && self.crash_line.is_some_and(|line| line <= line_of(last_cell) && line < line_of(last))
    }

    /// `latest` is the visit that stands for the departing step, or else for the last step before it.
    fn blamed_line(&self, game: &Aligned, kind: DepartureKind, latest: Option<usize>) -> u32 {
        let own = match kind {
            Crashes => self.crash_line,
            Skips | Stops | Vanishes if !game.path.visits.is_empty() => game.ending_test(self.run),
            // A loop in which the piece stands still is the one to look at.
            Loops if !game.fit.has_wrong_cell() => self.endless_loop(),
            _ => None,
        };
        // The first visit of a launch is the start of its round.
        let round = Some(game.path.visits.start).filter(|&start| game.path.launch.is_some() && start > 0);
        own.or(latest.or(round).map(|visit| self.site(visit).line)).unwrap_or(0)
    }

    fn endless_loop(&self) -> Option<u32> {
        self.trace
            .filter(|_| self.run.ending == Ending::TimedOut)?
            .record_until(usize::MAX)
            .recording
            .endless_loop()
    }

    /// Says which lines gave the cell that a visit reads its value.
    fn history(&self, visit: usize) -> Option<Phrase> {
        let recording = self.trace?.record_until(self.run.visits[visit].event + 1).recording;
        let is_read_now = |&&cell: &&u32| {
            recording
                .array_of(cell)
                .indices(cell)
                .iter()
                .map(|&index| index as i32)
                .eq(self.run.visits[visit].indices.unwrap_or_default())
        };
        recording
            .reads
            .of_step(recording.steps.len() - 1)
            .iter()
            .rfind(is_read_now)
            .and_then(|&cell| recording.describe_history(cell))
    }

    /// Returns the launch that the right game is shown with: the path's own, unless the rules do not allow that.
    fn shown_launch(&self, path: &Path) -> Option<Launch> {
        let start = self.run.input[path.case].record(Some(path.launch?), 0).ok()??.frame(0);
        Some(Launch { at: start.at, direction: start.direction })
    }

    pub fn site(&self, visit: usize) -> &Site {
        self.trace.map_or(&LOG_SITE, |trace| &trace.sites[self.run.visits[visit].site])
    }

    pub fn cell(&self, visit: usize, case: usize) -> Option<Point> {
        Some(self.numbering.cell(self.run.visits[visit].indices?, self.run.input[case].size()))
    }

    pub fn value(&self, visit: usize) -> &str {
        Some(self.run.visits[visit].value)
            .filter(|value| value.chars().count() <= MAX_VALUE_LENGTH)
            .unwrap_or_default()
    }

    fn element(&self, visit: usize) -> String {
        let [row, column] = self.run.visits[visit].indices.unwrap_or_default();
        format!("{}[{row}][{column}]", self.site(visit).array)
    }

    fn remark(&self, visit: usize) -> Remark {
        let (Site { kind, line, array, indices }, value) = (self.site(visit), self.value(visit));
        let [row, column] = self.run.visits[visit].indices.unwrap_or_default();
        let text = match kind {
            SiteKind::Move => format!("{} = {row}, {column}", indices.replace(',', ", ")),
            _ if value.is_empty() => String::new(),
            SiteKind::Test => format!("({row}, {column}) in {array}: {value}"),
            _ => format!("{}: {value}", self.element(visit)),
        };
        Remark { line: *line, text }
    }
}
