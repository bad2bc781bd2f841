//! Which mistakes are consistent with what a program did on several cases.

use std::cell::LazyCell;
use std::cmp::Reverse;

use serde::Serialize;

use super::{all, catalogue, entries, outcomes, preset};
use crate::mistake_set::Mistake;
use crate::traits::{Outcome, Preset};
use crate::{Case, GameId, Mistakes};

/// Every suspect is played on every case, so larger boards with launches are left out.
const LARGEST_BOARD: u16 = 12;
const MOST_NAMED: usize = 4;
/// Failures that it takes to name each mistake of a set. One could be chance.
const FAILURES_NEEDED: usize = 2;

/// What a program did with one input.
#[derive(Clone, Debug, PartialEq)]
pub struct Observation {
    pub cases: Vec<Case>,
    /// The outcomes of the first cases. A last `NeverEnds` stands for one of all the rest: which is not known.
    pub seen: Vec<Outcome>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Diagnosis {
    /// The likeliest first.
    pub suspects: Vec<Mistakes>,
    /// How many outcomes there were to go by, and how many of them the first suspect gives too.
    pub compared: u32,
    pub explained: u32,
}

impl Observation {
    pub fn is_usable(&self) -> bool {
        self.cases.iter().all(|case| !case.game().has_launches() || case.size() <= LARGEST_BOARD)
    }

    pub fn hangs(&self) -> bool {
        self.seen.last() == Some(&Outcome::NeverEnds)
    }

    /// What would have been seen of a program whose cases have these outcomes.
    fn as_seen(&self, mut outcomes: impl Iterator<Item = Outcome>) -> impl Iterator<Item = Outcome> {
        self.seen.iter().filter_map(move |&seen| {
            let next = outcomes.next()?;
            let hangs_later = seen == Outcome::NeverEnds && outcomes.any(|later| later == seen);
            Some(if hangs_later { seen } else { next })
        })
    }
}

/// Observations with the right outcomes. Failures come first, since they rule most suspects out at once.
pub struct Evidence<'a>(Vec<(&'a Observation, Vec<Outcome>)>);

/// How a suspect's outcomes compare with a program's.
#[derive(Clone, Default)]
struct Fit {
    /// Both are wrong, in the same way or in two.
    same: usize,
    other: usize,
    /// Only the program is wrong; only the suspect is.
    unexplained: usize,
    unseen: usize,
    both_right: usize,
}

impl<'a> Evidence<'a> {
    pub fn new(observations: &'a [Observation]) -> Self {
        let right = |case: &Case| case.answer().map_or(Outcome::NoAnswer, Outcome::Answer);
        let usable = observations.iter().filter(|observation| observation.is_usable());
        let mut all: Vec<_> = usable
            .map(|each| (each, each.as_seen(each.cases.iter().map(right)).collect::<Vec<_>>()))
            .collect();
        all.sort_by_key(|(observation, right)| (observation.seen == *right, observation.cases.len()));
        Self(all)
    }

    fn rows<'b>(&'b self, suspect: &'b Mistakes) -> impl Iterator<Item = [Outcome; 3]> + use<'a, 'b> {
        self.0.iter().flat_map(move |(observation, right)| {
            let predicted = observation.as_seen(outcomes(&observation.cases, suspect));
            predicted
                .zip(&observation.seen)
                .zip(right)
                .map(|((predicted, &seen), &right)| [predicted, seen, right])
        })
    }

    pub fn is_consistent(&self, suspect: &Mistakes) -> bool {
        self.0
            .iter()
            .all(|(each, _)| each.as_seen(outcomes(&each.cases, suspect)).eq(each.seen.iter().copied()))
    }

    /// How many inputs hang that hold a shorter one that hangs. They may all be the same case.
    fn repeated_hangs(&self) -> usize {
        let hanging: Vec<_> =
            self.0.iter().filter(|(each, _)| each.hangs()).map(|(each, _)| &each.cases).collect();
        let holds = |long: &[Case], short: &[Case]| {
            short.len() < long.len() && short.iter().all(|case| long.contains(case))
        };
        hanging.iter().filter(|long| hanging.iter().any(|short| holds(long, short))).count()
    }

    /// Whether a suspect gives all but two of the first dozen outcomes, which are failures.
    fn starts_well(&self, suspect: &Mistakes) -> bool {
        self.rows(suspect).take(12).filter(|[predicted, seen, _]| predicted != seen).nth(2).is_none()
    }

    /// Whether each mistake of a set explains more than chance would, on top of the others. Two of three
    /// may undo each other, so one alone must not do nearly as well either.
    fn needs_each(&self, set: &Mistakes) -> bool {
        let missed =
            |rest: Mistakes| self.rows(&rest).filter(|[predicted, seen, _]| predicted != seen).count();
        set.iter()
            .flat_map(|each| [set.without(each), each.into()])
            .all(|part| missed(part) > FAILURES_NEEDED)
    }

    /// Those that explain most come first.
    fn ranked(&self, suspects: Vec<Mistakes>) -> Vec<(Mistakes, Fit)> {
        let mut fits: Vec<_> = suspects.into_iter().map(|set| (set.clone(), self.fit(&set))).collect();
        fits.sort_by_key(|(_, fit)| Reverse(fit.explained()));
        fits
    }

    fn fit(&self, suspect: &Mistakes) -> Fit {
        self.rows(suspect).fold(Fit::default(), Fit::with)
    }

    fn failures(&self) -> usize {
        let outcomes = self.0.iter().flat_map(|(each, right)| each.seen.iter().zip(right));
        outcomes.filter(|(seen, right)| seen != right).count()
    }

    /// The fit if it is close. Most suspects are given up after the program's failures, which come first.
    fn close_fit(&self, suspect: &Mistakes) -> Option<Fit> {
        let failures = self.failures();
        let step = |fit: Fit, row| Some(fit.with(row)).filter(|fit| fit.may_get_close(failures));
        self.rows(suspect).try_fold(Fit::default(), step).filter(Fit::is_close)
    }
}

impl Fit {
    fn with(mut self, [predicted, seen, right]: [Outcome; 3]) -> Self {
        *match (predicted == right, seen == right) {
            (true, true) => &mut self.both_right,
            (true, false) => &mut self.unexplained,
            (false, true) => &mut self.unseen,
            (false, false) if predicted == seen => &mut self.same,
            (false, false) => &mut self.other,
        } += 1;
        self
    }

    /// In every close fit, both fail on at least three cases, and on a third of those on which either does.
    fn may_get_close(&self, failures: usize) -> bool {
        let both = failures - self.unexplained;
        both >= 3 && 3 * both >= failures + self.unseen
    }

    fn explained(&self) -> usize {
        self.same + self.both_right
    }

    fn is_nearly_same(&self) -> bool {
        self.same >= 20.max(19 * (self.other + self.unexplained + self.unseen))
    }

    /// A real program may differ from our model of its mistake in a detail, or have a second that is in no
    /// catalogue. The model still fits if it fails on nearly the same cases, or mostly in the very same way.
    fn is_close(&self) -> bool {
        let (both, either) =
            (self.same + self.other, self.same + self.other + self.unexplained + self.unseen);
        // Of a program that fails on nearly all, only nearly all the same answers say much: many faults give
        // the same short games.
        let has_same_cases = both >= 4 && 10 * both >= 9 * either && self.both_right >= 2 * both;
        let has_same_answers =
            self.same >= 6 && 3 * self.same >= 2 * either && self.both_right >= 4.max(either / 8);
        // Where both are rare, one's failures may be a good part of the other's.
        let is_part = self.same >= 3
            && 4 * self.other <= self.same
            && self.unexplained.min(self.unseen) == 0
            && 3 * self.same >= either
            && self.both_right >= 10 * either;
        has_same_cases || has_same_answers || is_part || self.is_nearly_same()
    }
}

/// Names nothing if the program was always right, or failed too seldom to tell.
pub fn diagnose(game: GameId, observations: &[Observation]) -> Diagnosis {
    let evidence = Evidence::new(observations);
    let failures = evidence.fit(&Mistakes::NONE).unexplained - evidence.repeated_hangs();
    let compared = evidence.0.iter().map(|(_, right)| right.len() as u32).sum();
    // Mistakes that cancel a whole game explain a program that always says the same, but are not its cause.
    let mut seen = observations.iter().flat_map(|observation| &observation.seen);
    if seen.next().is_some_and(|first| compared > 20 && seen.all(|other| other == first)) {
        return Diagnosis { compared, ..Diagnosis::default() };
    }
    let singles = LazyCell::new(|| evidence.ranked(single_suspects(game)));
    // If one mistake gives nearly all the answers, a set without it only mimics it.
    let leading = LazyCell::new(|| {
        let nearly = singles.iter().filter(|(set, fit)| set.iter().count() == 1 && fit.is_nearly_same());
        nearly.flat_map(|(set, _)| set.iter()).collect::<Vec<_>>()
    });
    let exact = |size: usize| {
        let sets = match size {
            1 => single_suspects(game),
            2 => sets_of(&all(game).collect::<Vec<_>>(), size),
            _ => sets_of(&few_variants(game), size),
        };
        let is_mimic = |set: &Mistakes| !leading.is_empty() && !leading.iter().any(|&each| set.has(each));
        let fits = |set: &Mistakes| {
            evidence.is_consistent(set) && (size == 1 || evidence.needs_each(set) && !is_mimic(set))
        };
        let suspects: Vec<_> = sets.into_iter().filter(fits).take(MOST_NAMED).collect();
        (!suspects.is_empty()).then_some(Diagnosis { suspects, compared, explained: compared })
    };
    let close = || {
        let (suspect, fit) = closest(game, &evidence, &singles)?;
        Some(Diagnosis { suspects: vec![suspect], compared, explained: fit.explained() as u32 })
    };
    // Smaller sets are likelier. Three mistakes together can mimic almost any program that is hardly ever right.
    let is_ever_right = compared as usize >= failures + failures / 8;
    let largest = (failures / FAILURES_NEEDED).min(if is_ever_right { 3 } else { 2 });
    let found = (1..=largest).find_map(exact).or_else(|| (failures > FAILURES_NEEDED).then(close)?);
    found.unwrap_or(Diagnosis { compared, ..Diagnosis::default() })
}

/// A mistake that comes close, or else a pair. Two that each change every answer look like nothing alone, so
/// all pairs are tried that start well; the others only on top of one of the best single mistakes.
fn closest(game: GameId, evidence: &Evidence, singles: &[(Mistakes, Fit)]) -> Option<(Mistakes, Fit)> {
    if let Some(close) = singles.iter().find(|(_, fit)| fit.is_close()) {
        return Some(close.clone());
    }
    let bases =
        singles.iter().filter(|(set, fit)| fit.same > FAILURES_NEEDED && set.iter().count() == 1).take(2);
    let built = bases.flat_map(|(base, _)| few_variants(game).into_iter().map(|other| base.with(other)));
    let promising = sets_of(&few_variants(game), 2).into_iter().filter(|pair| evidence.starts_well(pair));
    // Two variants of one mistake can cancel the whole game, which fits any program that prints 0.
    let pairs = built.chain(promising).filter(|pair| ids(game, std::slice::from_ref(pair)).len() == 2);
    let mut close: Vec<_> =
        pairs.filter_map(|pair| evidence.close_fit(&pair).map(|fit| (pair, fit))).collect();
    close.sort_by_key(|(_, fit)| Reverse(fit.explained()));
    close.into_iter().find(|(pair, _)| evidence.needs_each(pair))
}

/// Each mistake alone, and the published program's.
pub fn single_suspects(game: GameId) -> Vec<Mistakes> {
    all(game).map(Mistakes::from).chain(preset(game).map(Preset::set)).collect()
}

/// Without the mistakes that have dozens of variants, which would make sets too many.
fn few_variants(game: GameId) -> Vec<Mistake> {
    let entries = catalogue(game);
    let variants = |mistake: Mistake| {
        entries.iter().filter(|entry| entry.id == entries[usize::from(mistake)].id).count()
    };
    all(game).filter(|&mistake| variants(mistake) < 12).collect()
}

fn sets_of(members: &[Mistake], size: usize) -> Vec<Mistakes> {
    (0..size).fold(vec![Mistakes::NONE], |sets, _| {
        let extend = |set: Mistakes| {
            let last = set.iter().next_back();
            members
                .iter()
                .filter(move |&&mistake| Some(mistake) > last)
                .map(move |&mistake| set.with(mistake))
        };
        sets.into_iter().flat_map(extend).collect()
    })
}

/// The ids in some sets, in order, each once.
pub fn ids(game: GameId, sets: &[Mistakes]) -> Vec<&'static str> {
    let mut ids = Vec::new();
    for entry in sets.iter().flat_map(|set| entries(game, set)) {
        if !ids.contains(&entry.id) {
            ids.push(entry.id);
        }
    }
    ids
}
