//! Divides the game that is shown into the program's own steps. Each cell in them is one that it was seen to visit.

use std::collections::HashSet;
use std::ops::Range;

use gridstep_core::Point;
use gridstep_core::traits::Following;
use gridstep_games::with_case;

use super::departure::ShownGame;
use super::explain::Explainer;
use super::path::{Fit, Path};
use super::trail::DepartureKind::{self, *};
use super::trail::MAX_STEPS;
use crate::recording::SiteKind;

/// This many visits after the path's last cell may still belong to its last step.
const MAX_TRAILING_VISITS: usize = 50;

pub struct OwnStep {
    pub entered: Point,
    pub at: Point,
    /// The piece's first visit in this step. Without one, the piece is drawn where it was last seen.
    first_visit: Option<usize>,
    pub visits: Range<usize>,
    /// The visit whose line is lit for this step.
    pub main_visit: Option<usize>,
    /// How the program departs from the rules in this step, or right after it if it is the last.
    pub departure: Option<DepartureKind>,
}

impl OwnStep {
    fn new(entered: Point, at: Point, first_visit: Option<usize>) -> Self {
        Self { entered, at, first_visit, visits: 0..0, main_visit: None, departure: None }
    }
}

impl Explainer<'_> {
    pub fn own_steps(&self, shown: &ShownGame) -> Vec<OwnStep> {
        let (mut steps, path) = (self.moves(shown), shown.game.path);
        if let Some((kind, step)) = shown.departure {
            let last = steps.len() - 1;
            steps[step.min(last)].departure = Some(kind);
        }
        for (step, visits) in self.spans(path, &steps).into_iter().enumerate() {
            steps[step].visits = visits;
            steps[step].main_visit = self.main_visit(path, &steps[step]).filter(|_| step > 0);
        }
        steps
    }

    /// Returns a step for each of the rules' that the program agrees with, and then its own. Entry 0 is the start.
    fn moves(&self, ShownGame { game, departure, is_cut, .. }: &ShownGame) -> Vec<OwnStep> {
        let (cells, case) = (&game.path.cells, &self.run.input[game.path.case]);
        let agreed = match (game.fit, *departure) {
            (Fit::LeavesAt(step), _) | (_, Some((Vanishes, step))) => step - 1,
            (Fit::GoesOn, _) => game.last(),
            (_, Some((Skips, _))) => 0,
            (Fit::Complete, None | Some((Counts, _))) if !is_cut => game.last(),
            _ => game.reached(),
        };
        let start = game
            .right
            .as_ref()
            .map(|right| right.frames[0].at)
            .or(game.path.launch.map(|launch| launch.at))
            .unwrap_or(Point::TOP_LEFT);
        let mut steps = vec![OwnStep::new(start, start, None)];
        for step in 1..=agreed {
            let own = &cells[game.steps.partition_point(|&each| each < step)
                ..game.steps.partition_point(|&each| each <= step)];
            let before = steps[step - 1].at;
            let (entered, at) =
                (own.first().map_or(before, |cell| cell.at), own.last().map_or(before, |cell| cell.at));
            steps.push(OwnStep::new(entered, at, own.first().map(|cell| cell.visit)));
        }
        let (mut moves, is_loop) = (HashSet::new(), matches!(departure, Some((Loops, _))));
        for cell in
            cells.iter().skip(game.steps.len()).filter(|_| game.right.is_none() || game.fit != Fit::Complete)
        {
            let Some(last) = steps.last_mut().filter(|last| cell.at != last.entered && cell.at != last.at)
            else {
                continue;
            };
            // The other end of a wormhole is in the same step as its entrance.
            if cell.at == with_case!(case, own => own.exit(last.entered)) {
                last.at = cell.at;
                continue;
            }
            let is_repeated = !moves.insert((last.at, cell.at));
            steps.push(OwnStep::new(cell.at, cell.at, Some(cell.visit)));
            // Once round a loop is enough to show it.
            if is_loop && is_repeated || steps.len() >= MAX_STEPS {
                break;
            }
        }
        steps
    }

    /// Returns the visits of each step. They start with the first to its cell, and go up to those of the next step.
    fn spans(&self, path: &Path, steps: &[OwnStep]) -> Vec<Range<usize>> {
        let mut starts = vec![Some(path.visits.start)];
        for own in &steps[1..] {
            let after = starts.iter().rev().find_map(|&start| start).unwrap_or(0) + 1;
            let is_to_cell = |&visit: &usize| self.cell(visit, path.case) == Some(own.entered);
            starts.push(
                own.first_visit
                    .map(|first| (after..first).rev().take_while(is_to_cell).last().unwrap_or(first)),
            );
        }
        // After a launch come the visits of the search for the next.
        let last = steps.iter().rev().find_map(|own| own.first_visit).unwrap_or(path.visits.start);
        let is_over = |&visit: &usize| {
            visit > last + MAX_TRAILING_VISITS
                || path.launch.is_some() && self.site(visit).kind == SiteKind::For
        };
        let mut end = (last + 1..path.visits.end).find(is_over).unwrap_or(path.visits.end);
        let mut span_to_end = |start: &Option<usize>| {
            let start = start.unwrap_or(end).min(end);
            start..std::mem::replace(&mut end, start)
        };
        starts.iter().rev().map(&mut span_to_end).collect::<Vec<_>>().into_iter().rev().collect()
    }

    /// Returns the visit that stands for a step: its first read of its cell, or at a departure the read that decides it.
    fn main_visit(&self, path: &Path, own: &OwnStep) -> Option<usize> {
        let is_read = |&visit: &usize| matches!(self.site(visit).kind, SiteKind::Read | SiteKind::Test);
        let mut reads = own
            .visits
            .clone()
            .filter(is_read)
            .filter(|&visit| self.cell(visit, path.case) == Some(own.entered));
        let may_end_game = |&visit: &usize| {
            self.trace.is_some_and(|trace| trace.is_near_leaving(self.run.visits[visit].site))
        };
        let read = match own.departure {
            Some(Stops | Crashes) => reads.next_back(),
            Some(GoesOn) => reads.clone().find(may_end_game).or_else(|| reads.next()),
            _ => reads.next(),
        };
        read.or(own.first_visit)
    }
}
