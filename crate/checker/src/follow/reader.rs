//! Finds out which of a program's visits are those of the moving piece, and how the program numbers the cells.
//!
//! Each likely choice gets a score for how well its paths agree with the right ones, and the best is taken. A choice
//! only selects among recorded visits, so it can miss a cell but never adds one.

use std::collections::HashSet;

use gridstep_core::traits::Paths;
use gridstep_core::{Direction, Launch, Point};
use gridstep_games::view::CaseView;

use super::launches::{LaunchLoop, Order, Round, add_missing};
use super::path::{Fit, Path, PathCell, jumps};
use super::run::Run;
use super::style::{Style, is_as_long_as_answer};
use super::trail::Numbering;
use crate::hunt::judge::Ending;
use crate::hunt::record::is_small;
use crate::recording::{Site, SiteKind};

/// Only this many visits and launches of a run are scored, because one that never ends has no end of them.
const MAX_SCORED_VISITS: usize = 12_000;
const MAX_SCORED_ROUNDS: usize = 200;
const MAX_SCORED_CASES: usize = 3;

/// The score for each cell that a path must have. One that it may leave out scores 1, which only breaks ties.
const NEEDED_CELL: i32 = 16;
/// A right end is worth more than one cell, so that a choice is not taken for one cell more and a wrong end.
const RIGHT_END: i32 = 24;
const JUMP: i32 = -8;
/// A path that is wrong from its start has no right cell. It is known by being as long as the program's answer says.
const AS_LONG_AS_ANSWER: i32 = 40;
/// A cell's four launches come one after another, which is worth more than one cell.
const NEXT_LAUNCH: i32 = 20;
/// Numberings under which nearly as many cells hold the board's own value are all tried.
const NUMBERING_TOLERANCE: usize = 5;

#[derive(Clone)]
pub struct PathReader {
    /// The sites whose visits are the piece's.
    sites: Vec<usize>,
    pub numbering: Numbering,
    launch_loop: Option<LaunchLoop>,
    /// In a fixed order of launches, the direction of each of a cell's four.
    directions: [Direction; 4],
}

/// A run divided into its games, with the visits of each site at hand.
struct Sample<'a> {
    run: &'a Run<'a>,
    rounds: Vec<Round>,
    visits_by_site: Vec<Vec<usize>>,
}

impl<'a> Sample<'a> {
    fn new(run: &'a Run<'a>, site_count: usize, launch_loop: Option<LaunchLoop>) -> Self {
        let mut visits_by_site = vec![Vec::new(); site_count];
        run.visits
            .iter()
            .enumerate()
            .take(MAX_SCORED_VISITS)
            .for_each(|(index, visit)| visits_by_site[visit.site].push(index));
        let rounds =
            rounds_of(run, launch_loop).into_iter().filter(|round| round.visits.start < MAX_SCORED_VISITS);
        Self { run, rounds: rounds.take(MAX_SCORED_ROUNDS).collect(), visits_by_site }
    }
}

fn rounds_of(run: &Run, launch_loop: Option<LaunchLoop>) -> Vec<Round> {
    launch_loop.map_or_else(
        || vec![Round { case: 0, turn: None, visits: 0..run.visits.len() }],
        |each| each.rounds(run),
    )
}

fn path_score(run: &Run, case: usize, launch: Option<Launch>, cells: &[PathCell]) -> i32 {
    let Some(right) = run.right_path(case, launch).filter(|_| !cells.is_empty()) else { return 0 };
    let (mut steps, fit) = right.align(cells);
    let jumps = jumps(&run.input[case], &cells[steps.len().saturating_sub(1)..]) as i32;
    steps.dedup();
    let for_cells: i32 =
        steps.iter().map(|&step| if right.is_needed(step) { NEEDED_CELL } else { i32::from(step > 0) }).sum();
    // With a single game and a wrong answer, a right end would only hide the departure.
    let ends_right = for_cells > 0
        && (launch.is_some() || run.is_right())
        && matches!(fit, Fit::Complete | Fit::EndsAtReversal);
    let is_as_long =
        launch.is_none() && jumps == 0 && !run.printed.is_empty() && is_as_long_as_answer(run, cells);
    // Of two such paths, the one that shares more cells with the start of the right path wins.
    let shared = || {
        right.frames.iter().take(8).filter(|frame| cells.iter().any(|cell| cell.at == frame.entered)).count()
            as i32
    };
    for_cells
        + JUMP * jumps
        + if ends_right { RIGHT_END } else { 0 }
        + if is_as_long { AS_LONG_AS_ANSWER + shared() } else { 0 }
}

impl PathReader {
    /// The last run is the one to be shown. Returns `None` if no choice of sites can be trusted.
    pub fn find(runs: &[Run], sites: &[Site]) -> Option<(Self, Style)> {
        let runs: Vec<_> =
            runs.iter().filter(|run| is_small(run.input) && run.input.len() <= MAX_SCORED_CASES).collect();
        let best_among = |launch_loops: Vec<Option<LaunchLoop>>, numberings: &[Numbering]| {
            let mut readers: Vec<_> =
                launch_loops.into_iter().map(|each| Self::best(&runs, sites, each, numberings)).collect();
            readers.sort_by_key(|(score, _)| -score);
            // If all runs end, the best choice wins by far. A run that is stuck in its first launch says less.
            let is_stuck = runs.iter().any(|run| run.ending == Ending::TimedOut);
            readers.into_iter().take(if is_stuck { usize::MAX } else { 1 }).find_map(|(_, reader)| {
                let paths: Vec<_> = runs.iter().map(|&run| (run, reader.paths(run))).collect();
                Style::of(&paths, reader.has_unknown_order()).map(|style| (reader, style))
            })
        };
        if runs.first()?.input[0].game().paths() == Paths::OnePerLaunch {
            let launch_loops =
                |is_fixed| LaunchLoop::candidates(&runs, sites, is_fixed).into_iter().map(Some).collect();
            return [true, false]
                .into_iter()
                .find_map(|is_fixed| best_among(launch_loops(is_fixed), &likely_numberings(&runs)));
        }
        // A piece that starts in the wrong direction looks like one whose program puts the column first, until it turns.
        let (mut reader, style) = best_among(vec![None], &Numbering::ALL)?;
        reader.numbering.is_transposed &= style.turns_rightly || stores_board_as(&runs, reader.numbering);
        Some((reader, style))
    }

    fn has_unknown_order(&self) -> bool {
        self.launch_loop.is_some_and(|each| matches!(each.order, Order::Unknown { .. }))
    }

    /// Starts from one site, or from all that are alike, and then adds or drops one site at a time while that helps.
    fn best(
        runs: &[&Run],
        sites: &[Site],
        launch_loop: Option<LaunchLoop>,
        numberings: &[Numbering],
    ) -> (i32, Self) {
        let samples: Vec<_> = runs.iter().map(|run| Sample::new(run, sites.len(), launch_loop)).collect();
        let is_used = |&site: &usize| {
            sites[site].names_cell() && samples.iter().any(|sample| !sample.visits_by_site[site].is_empty())
        };
        let mut used: Vec<_> = (0..sites.len()).filter(is_used).collect();
        // Of two sites that score the same, the first is taken. A move shows the most, and a write the least.
        used.sort_by_key(|&site| (sites[site].kind != SiteKind::Move, sites[site].kind == SiteKind::Write));
        let all_where = |holds: &dyn Fn(usize) -> bool| {
            used.iter().copied().filter(|&site| holds(site)).collect::<Vec<_>>()
        };
        let mut groups: Vec<Vec<usize>> = used.iter().map(|&site| vec![site]).collect();
        for Site { kind, array, indices, .. } in used.iter().map(|&site| &sites[site]) {
            let alike = [
                all_where(&|other| sites[other].indices == *indices),
                all_where(&|other| sites[other].kind == *kind && sites[other].array == *array),
            ];
            groups.extend(alike.into_iter().filter(|group| !groups.contains(group)).collect::<Vec<_>>());
        }
        let scored = |sites, numbering| {
            Self { sites, numbering, launch_loop, directions: Direction::ALL }.scored(&samples)
        };
        let first_best =
            |readers: Vec<(i32, Self)>| readers.into_iter().rev().max_by_key(|(score, _)| *score);
        let starts = numberings
            .iter()
            .flat_map(|&numbering| groups.iter().map(move |group| scored(group.clone(), numbering)));
        let mut best =
            first_best(starts.collect()).unwrap_or_else(|| scored(Vec::new(), Numbering::default()));
        loop {
            let toggled = |&site: &usize| {
                scored(all_where(&|each| best.1.sites.contains(&each) != (each == site)), best.1.numbering)
            };
            match first_best(used.iter().map(toggled).collect()).filter(|next| next.0 > best.0) {
                Some(next) => best = next,
                None => return best,
            }
        }
    }

    /// Returns the score of all paths, and this reader with the order of directions that gives it.
    fn scored(self, samples: &[Sample]) -> (i32, Self) {
        // For each of a cell's four launches, its score in each direction.
        let (mut by_turn, mut others) = ([[0; 4]; 4], 0);
        for Sample { run, rounds, visits_by_site } in samples {
            let mut visits: Vec<usize> =
                self.sites.iter().flat_map(|&site| &visits_by_site[site]).copied().collect();
            visits.sort_unstable();
            for round in rounds {
                let [start, end] = [round.visits.start, round.visits.end]
                    .map(|limit| visits.partition_point(|&visit| visit < limit));
                let cells = self.cells(run, round.case, visits[start..end].iter().copied());
                let score = |launch| path_score(run, round.case, launch, &cells);
                let scores = match self.launch_loop {
                    Some(each) => each
                        .possible_launches(round, &cells)
                        .map_or([0; 4], |all| all.map(|launch| score(Some(launch)))),
                    None => [score(None); 4],
                };
                match round.turn {
                    Some((_, slot)) => {
                        by_turn[slot].iter_mut().zip(scores).for_each(|(sum, score)| *sum += score);
                    }
                    None => others += scores.into_iter().max().unwrap_or(0),
                }
            }
        }
        let orders = (0..256usize).map(|bits| [0, 2, 4, 6].map(|shift| bits >> shift & 3));
        let total = |order: &[usize; 4]| (0..4).map(|slot| by_turn[slot][order[slot]]).sum::<i32>();
        let order = orders
            .filter(|order| (0..4).all(|way| order.contains(&way)))
            .max_by_key(total)
            .unwrap_or_default();
        (total(&order) + others, Self { directions: order.map(|way| Direction::ALL[way]), ..self })
    }

    fn cells(&self, run: &Run, case: usize, visits: impl Iterator<Item = usize>) -> Vec<PathCell> {
        let size = run.input[case].size();
        visits
            .filter_map(|visit| {
                Some(PathCell { at: self.numbering.cell(run.visits[visit].indices?, size), visit })
            })
            .collect()
    }

    pub fn paths(&self, run: &Run) -> Vec<Path> {
        let mut paths: Vec<Path> = Vec::new();
        for round in rounds_of(run, self.launch_loop) {
            let own_visits =
                round.visits.clone().filter(|&visit| self.sites.contains(&run.visits[visit].site));
            let cells = self.cells(run, round.case, own_visits);
            let launch = self.launch_loop.and_then(|each| {
                self.launch_of(run, &round, each.possible_launches(&round, &cells)?, &cells, &paths)
            });
            if launch.is_some() || self.launch_loop.is_none() {
                paths.push(Path { case: round.case, launch, cells, visits: round.visits });
            }
        }
        if self.has_unknown_order() && !run.is_cut && run.ending == Ending::Finished {
            (0..run.input.len()).for_each(|case| add_missing(run, case, &mut paths, |_| true));
        }
        paths
    }

    fn launch_of(
        &self,
        run: &Run,
        round: &Round,
        possible: [Launch; 4],
        cells: &[PathCell],
        earlier: &[Path],
    ) -> Option<Launch> {
        if let Some((_, slot)) = round.turn {
            return Some(possible[self.directions[slot] as usize]);
        }
        let latest: Vec<_> = earlier.iter().rev().take(3).filter_map(|path| path.launch).collect();
        let score = |&launch: &Launch| {
            let is_next =
                latest.first().is_some_and(|last| last.at == launch.at) && !latest.contains(&launch);
            let is_allowed = run.right_path(round.case, Some(launch)).is_some();
            is_allowed
                .then(|| path_score(run, round.case, Some(launch), cells) + NEXT_LAUNCH * i32::from(is_next))
        };
        possible
            .into_iter()
            .max_by_key(score)
            .filter(|launch| launch.at.is_on_board(run.input[round.case].size()))
    }
}

/// In a game whose programs keep the board as it was given, the values that they read tell how they number it.
fn likely_numberings(runs: &[&Run]) -> Vec<Numbering> {
    let agreeing_cells = |numbering: Numbering, run: &Run| {
        let (size, cells) = (run.input[0].size(), CaseView::of(&run.input[0]).cells);
        let agreeing = run.visits.iter().filter_map(|visit| {
            let at = Some(numbering.cell(visit.indices?, size)).filter(|at| at.is_on_board(size))?;
            (visit.value != "0" && visit.value.parse() == Ok(cells[at.index(size)])).then_some(at)
        });
        agreeing.collect::<HashSet<_>>().len()
    };
    let count = |numbering| {
        runs.iter()
            .filter(|run| run.input.len() == 1)
            .map(|run| agreeing_cells(numbering, run))
            .sum::<usize>()
    };
    let most = Numbering::ALL.map(count).into_iter().max().unwrap_or(0);
    Numbering::ALL.into_iter().filter(|&numbering| count(numbering) + NUMBERING_TOLERANCE > most).collect()
}

/// Whether one site visits just the cells that the input fills, as the line that stores them does.
fn stores_board_as(runs: &[&Run], numbering: Numbering) -> bool {
    let is_stored_by = |site: usize, run: &Run| {
        let (size, cells) = (run.input[0].size(), CaseView::of(&run.input[0]).cells);
        let own = run.visits.iter().filter(|visit| visit.site == site).filter_map(|visit| visit.indices);
        let filled = Point::all(size).filter(|at| cells[at.index(size)] != 0);
        own.map(|indices| numbering.cell(indices, size)).collect::<HashSet<_>>() == filled.collect()
    };
    let sites: HashSet<_> = runs[0].visits.iter().map(|visit| visit.site).collect();
    sites.into_iter().any(|site| runs.iter().all(|run| is_stored_by(site, run)))
}
