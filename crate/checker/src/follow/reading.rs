//! Which of a program's looks are its path, and how it counts. Every likely reading is tried on the calibration inputs, and
//! the one that agrees most with the true games is taken.

use std::collections::HashSet;
use std::ops::Range;

use gridstep_core::traits::Paths;
use gridstep_core::{Direction, Launch};
use gridstep_games::view::CaseView;

use super::habits::Habits;
use super::launching::{Launching, Order, Round, add_missing};
use super::route::{Look, Parting, Walk};
use super::site::{Site, SiteKind};
use super::trace::Trace;
use super::trail::Numbering;
use crate::hunt::judge::Ending;
use crate::hunt::record::is_small;

/// Of a run that never ends, so many notes and so many launches say enough.
const MAX_WEIGHED: (usize, usize) = (12_000, 200);

#[derive(Clone, Debug)]
pub struct Reading {
    /// Whether each site's looks are part of the path.
    chosen: Vec<bool>,
    pub numbering: Numbering,
    launching: Option<Launching>,
    pub habits: Habits,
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
        let weighed = trace.notes.iter().enumerate().take(MAX_WEIGHED.0);
        weighed.for_each(|(index, note)| by_site[note.site].push(index));
        let whole = || vec![Round { case: 0, turn: None, notes: 0..trace.notes.len() }];
        let mut rounds = launching.map_or_else(whole, |launching| launching.rounds(trace));
        rounds.retain(|round| round.notes.start < MAX_WEIGHED.0);
        rounds.truncate(MAX_WEIGHED.1);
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
        let numberings = numberings(&traces);
        let among = |launchings: Vec<Option<Launching>>| {
            let mut best: Vec<_> = launchings
                .into_iter()
                .map(|launching| Self::best(&traces, sites, launching, &numberings))
                .collect();
            best.sort_by_key(|(merit, _)| -merit);
            // Where the runs end, the best is so by far. A run that is stuck in its first launch says less.
            let is_stuck = traces.iter().any(|trace| trace.ending == Ending::TimedOut);
            best.into_iter().take(if is_stuck { usize::MAX } else { 1 }).find_map(|(_, reading)| {
                let walks: Vec<_> = traces.iter().map(|&trace| (trace, reading.walks(trace))).collect();
                Some(Self { habits: Habits::of(&walks, reading.is_free())?, ..reading })
            })
        };
        if traces.first()?.input[0].game().paths() != Paths::OnePerLaunch {
            return among(vec![None]);
        }
        [Launching::planned, Launching::free]
            .into_iter()
            .find_map(|all| among(all(&traces, sites).into_iter().map(Some).collect()))
    }

    fn is_free(&self) -> bool {
        self.launching.is_some_and(|launching| matches!(launching.order, Order::Free { .. }))
    }

    /// Starts from one site, or from all with the same indices, and takes sites in or out while that helps.
    fn best(
        traces: &[&Trace],
        sites: &[Site],
        launching: Option<Launching>,
        numberings: &[Numbering],
    ) -> (i32, Self) {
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
        let first =
            numberings.iter().flat_map(|&numbering| groups.iter().map(move |group| (group, numbering)));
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
        let (mut merits, mut unplanned) = ([[0; 4]; 4], 0);
        for Sample { trace, rounds, by_site } in samples {
            let chosen = by_site.iter().zip(&self.chosen).filter(|(_, is_chosen)| **is_chosen);
            let mut notes: Vec<usize> = chosen.flat_map(|(notes, _)| notes).copied().collect();
            notes.sort_unstable();
            for round in rounds {
                let [start, end] =
                    [round.notes.start, round.notes.end].map(|at| notes.partition_point(|&note| note < at));
                let looks = self.looks(trace, round.case, notes[start..end].iter().copied());
                let of = |launch| merit(trace, round.case, launch, &looks);
                let candidates = self.launching.map(|launching| launching.candidates(round, &looks));
                let each = candidates.map_or_else(
                    || [of(None); 4],
                    |all| all.map_or([0; 4], |all| all.map(|launch| of(Some(launch)))),
                );
                match round.turn {
                    Some((_, slot)) => merits[slot].iter_mut().zip(each).for_each(|(sum, own)| *sum += own),
                    None => unplanned += each.into_iter().max().unwrap_or(0),
                }
            }
        }
        let orders = (0..256usize).map(|bits| [0, 2, 4, 6].map(|shift| bits >> shift & 3));
        let total = |order: &[usize; 4]| (0..4).map(|slot| merits[slot][order[slot]]).sum::<i32>();
        let order = orders
            .filter(|order| (0..4).all(|way| order.contains(&way)))
            .max_by_key(total)
            .unwrap_or_default();
        if let Some(Launching { order: Order::Planned { directions, .. }, .. }) = &mut self.launching {
            *directions = order.map(|way| Direction::ALL[way]);
        }
        total(&order) + unplanned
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
        let looks = |case: usize, notes: &Range<usize>| {
            self.looks(trace, case, notes.clone().filter(|&note| self.chosen[trace.notes[note].site]))
        };
        let Some(launching) = self.launching else {
            let notes = 0..trace.notes.len();
            return vec![Walk { case: 0, launch: None, looks: looks(0, &notes), notes }];
        };
        let mut walks: Vec<Walk> = Vec::new();
        for round in launching.rounds(trace) {
            let (case, looks) = (round.case, looks(round.case, &round.notes));
            let Some(candidates) = launching.candidates(&round, &looks) else { continue };
            // A cell's launches come together.
            let fit = |&launch: &Launch| {
                let before = || walks.iter().rev().take(3).filter_map(|walk| walk.launch);
                let is_next = before().next().is_some_and(|last| last.at == launch.at)
                    && before().all(|each| each != launch);
                (
                    trace.route(case, Some(launch)).is_some(),
                    merit(trace, case, Some(launch), &looks) + 20 * i32::from(is_next),
                )
            };
            let launch = match (launching.order, round.turn) {
                (Order::Planned { directions, .. }, Some((_, slot))) => {
                    Some(candidates[directions[slot] as usize])
                }
                _ => candidates
                    .into_iter()
                    .max_by_key(fit)
                    .filter(|launch| launch.at.is_on_board(trace.input[case].size())),
            };
            walks.extend(launch.map(|launch| Walk { case, launch: Some(launch), looks, notes: round.notes }));
        }
        if self.is_free() && !trace.is_cut && trace.ending == Ending::Finished {
            (0..trace.input.len()).for_each(|case| add_missing(trace, case, &mut walks, |_| true));
        }
        walks
    }
}

/// Where a program holds the board as it was given, the values that it reads tell how it counts.
fn numberings(traces: &[&Trace]) -> Vec<Numbering> {
    let agreeing = |numbering: Numbering| -> usize {
        let boards = traces
            .iter()
            .filter(|trace| trace.input.len() == 1 && trace.input[0].game().paths() == Paths::OnePerLaunch);
        let count = |trace: &&Trace| {
            let (size, cells) = (trace.input[0].size(), CaseView::of(&trace.input[0]).cells);
            let seen = trace.notes.iter().filter_map(|note| {
                let at = Some(numbering.cell(note.indices?, size)).filter(|at| at.is_on_board(size))?;
                (note.value != "0" && note.value.parse() == Ok(cells[at.index(size)])).then_some(at)
            });
            seen.collect::<HashSet<_>>().len()
        };
        boards.map(count).sum()
    };
    let counts = Numbering::ALL.map(agreeing);
    let most = counts.into_iter().max().unwrap_or(0);
    Numbering::ALL
        .into_iter()
        .zip(counts)
        .filter(|&(_, count)| count + 5 > most)
        .map(|(each, _)| each)
        .collect()
}
