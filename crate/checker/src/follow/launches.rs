//! Finds the loop that has a round for each launch, and which launch each round is.

use std::collections::HashSet;
use std::ops::Range;

use gridstep_core::{Direction, Launch, Point};
use gridstep_games::Case;

use super::path::{Path, PathCell};
use super::run::Run;
use crate::hunt::judge::Ending;
use crate::recording::{Site, SiteKind};

#[derive(Clone, Copy, Debug)]
pub struct LaunchLoop {
    site: usize,
    pub order: Order,
}

#[derive(Clone, Copy, Debug)]
pub enum Order {
    /// Every launch has its round, so a round's number tells which launch it is.
    Fixed {
        /// There are rounds for the cells that are not empty, too.
        has_all_cells: bool,
        is_by_column: bool,
        is_direction_first: bool,
    },
    /// Some launches are left out, or they come in no known order, so a round's cells must tell.
    Unknown {
        /// The first cell that a round visits is the launch cell, and not the one after it.
        visits_start: bool,
        /// The site of the loop over the cases.
        case_loop: Option<usize>,
    },
}

pub struct Round {
    pub case: usize,
    /// In a fixed order: the launch cell, and which of its four launches this is.
    pub turn: Option<(Point, usize)>,
    pub visits: Range<usize>,
}

/// Lists the visits that start a round of a loop.
fn starts(run: &Run, site: usize) -> impl Iterator<Item = usize> {
    (0..run.visits.len()).filter(move |&visit| run.visits[visit].site == site)
}

/// Inner loops come first, because they are preferred.
fn loops(sites: &[Site]) -> impl DoubleEndedIterator<Item = usize> {
    (0..sites.len()).rev().filter(|&site| sites[site].kind == SiteKind::For)
}

impl LaunchLoop {
    /// Lists the loops that go round as often as this order needs, with every fixed order or else with an unknown one.
    pub fn candidates(runs: &[&Run], sites: &[Site], is_fixed: bool) -> Vec<Self> {
        let case_loop =
            loops(sites).rfind(|&site| runs.iter().all(|run| starts(run, site).count() == run.input.len()));
        let fixed = |bits: u8| Order::Fixed {
            has_all_cells: bits & 1 > 0,
            is_by_column: bits & 2 > 0,
            is_direction_first: bits & 4 > 0,
        };
        let orders: Vec<_> = match is_fixed {
            true => (0..8).map(fixed).collect(),
            false => [false, true].map(|visits_start| Order::Unknown { visits_start, case_loop }).into(),
        };
        let all = loops(sites).flat_map(|site| orders.iter().map(move |&order| Self { site, order }));
        all.filter(|each| runs.iter().all(|run| each.fits(run))).collect()
    }

    /// Lists each launch in its turn: its case, its cell, and which of that cell's four it is.
    fn turns(self, input: &[Case]) -> impl Iterator<Item = (usize, Point, usize)> {
        let (has_all_cells, is_by_column, is_direction_first) = match self.order {
            Order::Fixed { has_all_cells, is_by_column, is_direction_first } => {
                (has_all_cells, is_by_column, is_direction_first)
            }
            Order::Unknown { .. } => (true, false, false),
        };
        input.iter().enumerate().flat_map(move |(index, case)| {
            let all = Point::all(case.size())
                .map(|at| if is_by_column { Point::new(at.column, at.row) } else { at });
            let cells: Vec<_> = all.filter(|&at| has_all_cells || case.can_launch_from(at)).collect();
            (0..4 * cells.len()).map(move |turn| match is_direction_first {
                true => (index, cells[turn % cells.len()], turn / cells.len()),
                false => (index, cells[turn / 4], turn % 4),
            })
        })
    }

    fn fits(self, run: &Run) -> bool {
        let (rounds, launches) = (starts(run, self.site).count(), self.turns(run.input).count());
        // A run that never ends is stuck in one launch, so the loop over the launches is not the one that goes on.
        let goes_on = starts(run, self.site).last().is_some_and(|last| last > run.visits.len() / 2);
        match self.order {
            _ if run.ending == Ending::TimedOut && goes_on => false,
            // A program may launch from the walls too, which at most doubles the rounds.
            Order::Unknown { case_loop, .. } => {
                rounds <= 2 * launches && (case_loop.is_some() || run.input.len() == 1)
            }
            Order::Fixed { .. } if run.is_cut || run.ending != Ending::Finished => {
                (1..=launches).contains(&rounds)
            }
            Order::Fixed { .. } => rounds == launches,
        }
    }

    pub fn rounds(self, run: &Run) -> Vec<Round> {
        let ends = starts(run, self.site).skip(1).chain([run.visits.len()]);
        let spans = starts(run, self.site).zip(ends).map(|(start, end)| start..end);
        let Order::Unknown { case_loop, .. } = self.order else {
            return self
                .turns(run.input)
                .zip(spans)
                .map(|((case, at, slot), visits)| Round { case, turn: Some((at, slot)), visits })
                .collect();
        };
        let later_cases: Vec<_> =
            case_loop.into_iter().flat_map(|site| starts(run, site)).take(run.input.len()).skip(1).collect();
        spans
            .map(|visits| Round {
                case: later_cases.partition_point(|&start| start < visits.start),
                turn: None,
                visits,
            })
            .collect()
    }

    /// Returns the launches that a round may be, one for each direction.
    pub fn possible_launches(self, round: &Round, cells: &[PathCell]) -> Option<[Launch; 4]> {
        let (cell, is_start) = match self.order {
            Order::Fixed { .. } => (round.turn?.0, true),
            Order::Unknown { visits_start, .. } => (cells.first()?.at, visits_start),
        };
        Some(Direction::ALL.map(|direction| Launch {
            at: if is_start { cell } else { cell.neighbour(direction.reversed()) },
            direction,
        }))
    }
}

/// Adds an empty path, in front, for each launch of a case that has none. Only the cells that `is_due` count.
pub fn add_missing(run: &Run, case: usize, paths: &mut Vec<Path>, is_due: impl Fn(Point) -> bool) {
    let own = || paths.iter().filter(|path| path.case == case);
    let tried: HashSet<_> = own().filter_map(|path| path.launch).collect();
    // If the program has a round for the cell, the loop over its directions is what leaves the launch out.
    let empty = |launch: Launch| {
        let same_cell = own().find(|path| path.launch.is_some_and(|other| other.at == launch.at));
        let visits = same_cell.map_or(0..0, |path| path.visits.start..path.visits.start);
        Path { case, launch: Some(launch), cells: Vec::new(), visits }
    };
    let cells =
        Point::all(run.input[case].size()).filter(|&at| run.input[case].can_launch_from(at) && is_due(at));
    let missing: Vec<_> =
        cells.flat_map(Launch::all_from).filter(|launch| !tried.contains(launch)).map(empty).collect();
    paths.splice(..0, missing);
}
