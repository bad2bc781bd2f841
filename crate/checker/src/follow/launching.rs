//! Which of a program's loops has a round for each launch, and which launch each round is.

use std::collections::HashSet;
use std::ops::Range;

use gridstep_core::{Direction, Launch, Point};
use gridstep_games::Case;

use super::route::{Look, Walk};
use super::site::{Site, SiteKind};
use super::trace::Trace;
use crate::hunt::judge::Ending;

#[derive(Clone, Copy, Debug)]
pub struct Launching {
    pub site: usize,
    pub order: Order,
}

#[derive(Clone, Copy, Debug)]
pub enum Order {
    /// Every launch has its turn, so a round's number tells which it is.
    Planned {
        /// There are rounds for cells that are not empty, too.
        has_all_cells: bool,
        is_by_column: bool,
        is_direction_first: bool,
        directions: [Direction; 4],
    },
    /// Some are left out, or they come in no known order, so a round's cells must tell.
    Free {
        /// The first cell that a round looks at is the launch cell, not the next.
        shows_start: bool,
        /// The loop over the cases.
        cases: Option<usize>,
    },
}

pub struct Round {
    pub case: usize,
    /// In a planned order: the cell, and which of its four launches this is.
    pub turn: Option<(Point, usize)>,
    pub notes: Range<usize>,
}

fn starts<'a>(trace: &'a Trace, site: usize) -> impl Iterator<Item = usize> + use<'a> {
    (0..trace.notes.len()).filter(move |&at| trace.notes[at].site == site)
}

/// Inner ones first, which is as they are preferred.
fn loops(sites: &[Site]) -> impl DoubleEndedIterator<Item = usize> {
    (0..sites.len()).rev().filter(|&site| sites[site].kind == SiteKind::Loop)
}

impl Launching {
    pub fn planned(traces: &[&Trace], sites: &[Site]) -> Vec<Self> {
        let order = |bits: u8| Order::Planned {
            has_all_cells: bits & 1 > 0,
            is_by_column: bits & 2 > 0,
            is_direction_first: bits & 4 > 0,
            directions: Direction::ALL,
        };
        let all = loops(sites).flat_map(|site| (0..8).map(move |bits| Self { site, order: order(bits) }));
        all.filter(|each| traces.iter().all(|trace| each.fits(trace))).collect()
    }

    pub fn free(traces: &[&Trace], sites: &[Site]) -> Vec<Self> {
        let cases = loops(sites)
            .rfind(|&site| traces.iter().all(|trace| starts(trace, site).count() == trace.input.len()));
        let all = loops(sites).flat_map(|site| {
            [false, true].map(|shows_start| Self { site, order: Order::Free { shows_start, cases } })
        });
        all.filter(|each| traces.iter().all(|trace| each.fits(trace))).collect()
    }

    /// Each launch in its turn.
    fn plan(self, input: &[Case]) -> impl Iterator<Item = (usize, Point, usize)> {
        let (has_all_cells, is_by_column, is_direction_first) = match self.order {
            Order::Planned { has_all_cells, is_by_column, is_direction_first, .. } => {
                (has_all_cells, is_by_column, is_direction_first)
            }
            Order::Free { .. } => (true, false, false),
        };
        input.iter().enumerate().flat_map(move |(index, case)| {
            let flipped = |at: Point| if is_by_column { Point::new(at.column, at.row) } else { at };
            let all = Point::all(case.size()).map(flipped);
            let cells: Vec<_> = all.filter(|&at| has_all_cells || case.can_launch_from(at)).collect();
            (0..4 * cells.len()).map(move |turn| match is_direction_first {
                true => (index, cells[turn % cells.len()], turn / cells.len()),
                false => (index, cells[turn / 4], turn % 4),
            })
        })
    }

    /// Whether the loop goes round as often as it should. A run that never ends is stuck in one launch.
    fn fits(self, trace: &Trace) -> bool {
        let (rounds, launches) = (starts(trace, self.site).count(), self.plan(trace.input).count());
        let last = starts(trace, self.site).last().unwrap_or(0);
        match self.order {
            _ if trace.ending == Ending::TimedOut && last > trace.notes.len() / 2 => false,
            Order::Free { cases, .. } => {
                rounds <= 2 * launches && (cases.is_some() || trace.input.len() == 1)
            }
            Order::Planned { .. } if trace.is_cut || trace.ending != Ending::Finished => {
                (1..=launches).contains(&rounds)
            }
            Order::Planned { .. } => rounds == launches,
        }
    }

    pub fn rounds(self, trace: &Trace) -> Vec<Round> {
        let ends = starts(trace, self.site).skip(1).chain([trace.notes.len()]);
        let spans = starts(trace, self.site).zip(ends).map(|(start, end)| start..end);
        let Order::Free { cases, .. } = self.order else {
            let round = |((case, at, slot), notes)| Round { case, turn: Some((at, slot)), notes };
            return self.plan(trace.input).zip(spans).map(round).collect();
        };
        let cases: Vec<_> =
            cases.into_iter().flat_map(|site| starts(trace, site)).take(trace.input.len()).skip(1).collect();
        spans
            .map(|notes| Round {
                case: cases.partition_point(|&start| start < notes.start),
                turn: None,
                notes,
            })
            .collect()
    }

    /// The launches that a round may be, one for each direction.
    pub fn candidates(self, round: &Round, looks: &[Look]) -> Option<[Launch; 4]> {
        let (cell, is_start) = match self.order {
            Order::Planned { .. } => (round.turn?.0, true),
            Order::Free { shows_start, .. } => (looks.first()?.at, shows_start),
        };
        Some(Direction::ALL.map(|direction| Launch {
            at: if is_start { cell } else { cell.neighbour(direction.reversed()) },
            direction,
        }))
    }
}

/// Puts an empty walk in front for each launch of a case that has none, from the cells that `is_past` holds for.
pub fn add_missing(trace: &Trace, case: usize, walks: &mut Vec<Walk>, is_past: impl Fn(Point) -> bool) {
    let own = || walks.iter().filter(|walk| walk.case == case);
    let tried: HashSet<_> = own().filter_map(|walk| walk.launch).collect();
    // The start of a round stands for its loop.
    let notes = own().next().map_or(0..0, |walk| walk.notes.start..walk.notes.start + 1);
    let board = &trace.input[case];
    let cells = Point::all(board.size()).filter(|&at| board.can_launch_from(at) && is_past(at));
    let launches = cells.flat_map(Launch::all_from);
    let empty = |launch| Walk { case, launch: Some(launch), looks: Vec::new(), notes: notes.clone() };
    walks.splice(..0, launches.filter(|launch| !tried.contains(launch)).map(empty).collect::<Vec<_>>());
}
