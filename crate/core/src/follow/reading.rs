//! Which of a program's looks are its path, and how it counts. Every likely reading is tried on the gauges, and
//! the one that agrees most with the true games is taken.

use std::ops::Range;

use super::habits::Habits;
use super::route::{Look, Parting, Walk};
use super::trace::Trace;
use super::trail::Numbering;
use crate::hunt::judge::Ending;
use crate::hunt::record::is_small;
use crate::program::probes::{Site, SiteKind};
use crate::{Case, Direction, Launch, Point};

/// Of a run that never ends, so many notes and so many launches say enough.
const MOST_WEIGHED: (usize, usize) = (12_000, 200);

/// The loop that has a round for each launch, and the order of those.
#[derive(Clone, Copy, Debug)]
struct Launching {
    site: usize,
    /// It has rounds for cells that are not empty, too.
    has_all_cells: bool,
    is_by_column: bool,
    is_direction_first: bool,
    directions: [Direction; 4],
}

#[derive(Clone, Debug)]
pub struct Reading {
    /// Whether each site's looks are part of the path.
    chosen: Vec<bool>,
    pub numbering: Numbering,
    launching: Option<Launching>,
    pub habits: Habits,
}

/// A round of the launch loop: a case, a cell, which of the four directions, and the notes.
type Round = (usize, Point, usize, Range<usize>);

impl Launching {
    /// Each launch in its turn.
    fn plan(self, input: &[Case]) -> impl Iterator<Item = (usize, Point, usize)> {
        input.iter().enumerate().flat_map(move |(index, case)| {
            let flipped = |at: Point| if self.is_by_column { Point::new(at.column, at.row) } else { at };
            let all = Point::all(case.size()).map(flipped);
            let cells: Vec<_> = all.filter(|&at| self.has_all_cells || case.can_launch_from(at)).collect();
            (0..4 * cells.len()).map(move |turn| match self.is_direction_first {
                true => (index, cells[turn % cells.len()], turn / cells.len()),
                false => (index, cells[turn / 4], turn % 4),
            })
        })
    }

    fn starts<'a>(self, trace: &'a Trace) -> impl Iterator<Item = usize> + use<'a> {
        (0..trace.notes.len()).filter(move |&at| trace.notes[at].site == self.site)
    }

    fn rounds(self, trace: &Trace) -> Vec<Round> {
        let ends = self.starts(trace).skip(1).chain([trace.notes.len()]);
        let spans = self.starts(trace).zip(ends);
        self.plan(trace.input)
            .zip(spans)
            .map(|((case, at, slot), (start, end))| (case, at, slot, start..end))
            .collect()
    }

    /// Whether the loop goes round as often as there are launches; or less, in a run that did not get to its end.
    fn fits(self, trace: &Trace) -> bool {
        let (rounds, launches) = (self.starts(trace).count(), self.plan(trace.input).count());
        rounds == launches
            || (trace.is_cut || trace.ending != Ending::Finished) && (1..launches).contains(&rounds)
    }

    fn all(traces: &[&Trace], sites: &[Site]) -> Vec<Self> {
        let loops = (0..sites.len()).filter(|&site| sites[site].kind == SiteKind::Loop);
        let orders = |site| {
            (0..8).map(move |bits| Self {
                site,
                has_all_cells: bits & 1 > 0,
                is_by_column: bits & 2 > 0,
                is_direction_first: bits & 4 > 0,
                directions: Direction::ALL,
            })
        };
        loops.flat_map(orders).filter(|each| traces.iter().all(|trace| each.fits(trace))).collect()
    }
}

/// A trace cut up by a way of launching, with the notes of each site at hand.
struct Sample<'a> {
    trace: &'a Trace<'a>,
    rounds: Vec<Round>,
    by_site: Vec<Vec<usize>>,
}

impl<'a> Sample<'a> {
    fn new(trace: &'a Trace<'a>, sites: usize, launching: Option<Launching>) -> Self {
        let mut by_site = vec![Vec::new(); sites];
        let weighed = trace.notes.iter().enumerate().take(MOST_WEIGHED.0);
        weighed.for_each(|(index, note)| by_site[note.site].push(index));
        let whole = || vec![(0, Point::new(1, 1), 0, 0..trace.notes.len())];
        let mut rounds = launching.map_or_else(whole, |launching| launching.rounds(trace));
        rounds.retain(|round| round.3.start < MOST_WEIGHED.0);
        rounds.truncate(MOST_WEIGHED.1);
        Self { trace, rounds, by_site }
    }
}

/// What is held in favour of a walk: each cell that it must have, and a proper end; and against it, each jump.
fn merit(trace: &Trace, case: usize, launch: Option<Launch>, looks: &[Look]) -> i32 {
    let Some(route) = trace.route(case, launch).filter(|_| !looks.is_empty()) else { return 0 };
    let mut alignment = route.align(looks);
    let jumps = trace.jumps(case, &looks[alignment.steps.len().saturating_sub(1)..]) as i32;
    alignment.steps.dedup();
    let worth = |&step: &usize| if route.is_needed(step) { 16 } else { i32::from(step > 0) };
    let cells: i32 = alignment.steps.iter().map(worth).sum();
    // With one game and a wrong answer, a proper end would only hide the departure.
    let ends_well = cells > 0
        && (launch.is_some() || trace.is_right())
        && matches!(alignment.parting, Parting::None | Parting::AtReversal);
    // A path that is wrong from its start still shows by its length, and by crossing the true one.
    let is_like = launch.is_none() && jumps == 0 && !trace.printed.is_empty() && trace.is_as_long(looks);
    let crossed = || {
        route.frames.iter().take(8).filter(|frame| looks.iter().any(|look| look.at == frame.entered)).count()
    };
    cells + if ends_well { 24 } else { 0 } - 8 * jumps + if is_like { 40 + crossed() as i32 } else { 0 }
}

impl Reading {
    /// The last trace is that of the input to be shown. Nothing if no reading deserves trust.
    pub fn find(traces: &[Trace], sites: &[Site]) -> Option<Self> {
        let traces: Vec<_> =
            traces.iter().filter(|trace| is_small(trace.input) && trace.input.len() <= 3).collect();
        let launchings = match traces.first()?.input[0].game().has_launches() {
            true => Launching::all(&traces, sites).into_iter().map(Some).collect(),
            false => vec![None],
        };
        let best = launchings.into_iter().map(|launching| Self::best(&traces, sites, launching));
        let (_, mut reading) = best.rev().max_by_key(|(merit, _)| *merit)?;
        let walks: Vec<_> = traces.iter().map(|&trace| (trace, reading.walks(trace))).collect();
        reading.habits = Habits::of(&walks)?;
        Some(reading)
    }

    /// Starts from one site, or from all with the same indices, and takes sites in or out while that helps.
    fn best(traces: &[&Trace], sites: &[Site], launching: Option<Launching>) -> (i32, Self) {
        let samples: Vec<_> = traces.iter().map(|trace| Sample::new(trace, sites.len(), launching)).collect();
        let is_used = |site: usize| samples.iter().any(|sample| !sample.by_site[site].is_empty());
        let mut used: Vec<_> =
            (0..sites.len()).filter(|&site| sites[site].kind != SiteKind::Loop && is_used(site)).collect();
        // Of two that do equally well the first is taken, and a move shows more than a write.
        used.sort_by_key(|&site| (sites[site].kind != SiteKind::Move, sites[site].kind == SiteKind::Write));
        let mut groups: Vec<Vec<usize>> = used.iter().map(|&site| vec![site]).collect();
        for &site in &used {
            let like = |is_like: &dyn Fn(&Site) -> bool| {
                used.iter().copied().filter(|&other| is_like(&sites[other])).collect()
            };
            let own = &sites[site];
            let same_kind = like(&|other| other.kind == own.kind && other.array == own.array);
            for group in [like(&|other| other.indices == own.indices), same_kind] {
                if !groups.contains(&group) {
                    groups.push(group);
                }
            }
        }
        let weigh = |group: &[usize], numbering| {
            let chosen = (0..sites.len()).map(|site| group.contains(&site)).collect();
            let mut reading = Self { chosen, numbering, launching, habits: Habits::default() };
            (reading.weigh(&samples), reading)
        };
        let first = Numbering::ALL
            .into_iter()
            .flat_map(|numbering| groups.iter().map(move |group| (group, numbering)));
        let mut best = first
            .rev()
            .map(|(group, numbering)| weigh(group, numbering))
            .max_by_key(|each| each.0)
            .unwrap_or_else(|| weigh(&[], Numbering::ALL[0]));
        loop {
            let toggled = |&site: &usize| {
                let group: Vec<_> =
                    used.iter().copied().filter(|&each| best.1.chosen[each] != (each == site)).collect();
                weigh(&group, best.1.numbering)
            };
            match used.iter().rev().map(toggled).max_by_key(|each| each.0).filter(|next| next.0 > best.0) {
                Some(next) => best = next,
                None => return best,
            }
        }
    }

    /// Also settles the order of the directions.
    fn weigh(&mut self, samples: &[Sample]) -> i32 {
        let mut merits = [[0; 4]; 4];
        for Sample { trace, rounds, by_site } in samples {
            let chosen = by_site.iter().zip(&self.chosen).filter(|(_, is_chosen)| **is_chosen);
            let mut notes: Vec<usize> = chosen.flat_map(|(notes, _)| notes).copied().collect();
            notes.sort_unstable();
            for (case, at, slot, span) in rounds {
                let own = &notes[notes.partition_point(|&note| note < span.start)
                    ..notes.partition_point(|&note| note < span.end)];
                let looks = self.looks(trace, *case, own.iter().copied());
                for direction in Direction::ALL.into_iter().take(if self.launching.is_some() { 4 } else { 1 })
                {
                    let launch = self.launching.map(|_| Launch { at: *at, direction });
                    merits[*slot][direction as usize] += merit(trace, *case, launch, &looks);
                }
            }
        }
        let orders = (0..256usize).map(|bits| [0, 2, 4, 6].map(|shift| bits >> shift & 3));
        let total = |order: &[usize; 4]| (0..4).map(|slot| merits[slot][order[slot]]).sum::<i32>();
        let order = orders
            .filter(|order| (0..4).all(|way| order.contains(&way)))
            .max_by_key(total)
            .unwrap_or_default();
        if let Some(launching) = &mut self.launching {
            launching.directions = order.map(|way| Direction::ALL[way]);
        }
        total(&order)
    }

    fn looks(&self, trace: &Trace, case: usize, notes: impl Iterator<Item = usize>) -> Vec<Look> {
        let size = trace.input[case].size();
        notes
            .filter_map(|note| Some(Look { at: self.numbering.cell(trace.notes[note].indices?, size), note }))
            .collect()
    }

    /// A site that the path is read from.
    pub fn first_site(&self) -> usize {
        self.chosen.iter().position(|&is_chosen| is_chosen).unwrap_or(0)
    }

    pub fn walks(&self, trace: &Trace) -> Vec<Walk> {
        let walk = |case: usize, launch, notes: Range<usize>| {
            let chosen = notes.clone().filter(|&note| self.chosen[trace.notes[note].site]);
            Walk { case, launch, looks: self.looks(trace, case, chosen), notes }
        };
        let Some(launching) = self.launching else { return vec![walk(0, None, 0..trace.notes.len())] };
        let launched = |(case, at, slot, notes): Round| {
            walk(case, Some(Launch { at, direction: launching.directions[slot] }), notes)
        };
        launching.rounds(trace).into_iter().map(launched).collect()
    }
}
