//! Which mistakes are consistent with what a program did on several cases.

use serde::Serialize;

use super::{all, catalogue, entries, outcomes, preset};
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
#[derive(Default)]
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

    /// Whether each mistake of a set explains more than chance would, on top of the others.
    fn needs_each(&self, set: &Mistakes) -> bool {
        let missed =
            |rest: Mistakes| self.rows(&rest).filter(|[predicted, seen, _]| predicted != seen).count();
        set.iter().all(|mistake| missed(set.without(mistake)) > FAILURES_NEEDED)
    }

    fn fit(&self, suspect: &Mistakes) -> Fit {
        let mut fit = Fit::default();
        for [predicted, seen, right] in self.rows(suspect) {
            *match (predicted == right, seen == right) {
                (true, true) => &mut fit.both_right,
                (true, false) => &mut fit.unexplained,
                (false, true) => &mut fit.unseen,
                (false, false) if predicted == seen => &mut fit.same,
                (false, false) => &mut fit.other,
            } += 1;
        }
        fit
    }
}

impl Fit {
    /// A real program may differ from our model of its mistake in a detail, or have a second that is in no
    /// catalogue. The model still fits if it fails on nearly the same cases, or mostly in the very same way.
    fn is_close(&self) -> bool {
        let (both, either) =
            (self.same + self.other, self.same + self.other + self.unexplained + self.unseen);
        // Of a program that fails on nearly all, neither says much: many faults give the same short games.
        let has_same_cases = both >= 4 && 10 * both >= 9 * either && self.both_right >= 2 * both;
        let has_same_answers = self.same >= 6 && 3 * self.same >= 2 * either && self.both_right >= 4;
        // Where both are rare, one's failures may be a good part of the other's.
        let is_part = self.same >= 3
            && self.other == 0
            && self.unexplained.min(self.unseen) == 0
            && 3 * self.same >= either
            && self.both_right >= 10 * either;
        has_same_cases || has_same_answers || is_part
    }
}

/// Names nothing if the program was always right, or failed too seldom to tell.
pub fn diagnose(game: GameId, observations: &[Observation]) -> Diagnosis {
    let evidence = Evidence::new(observations);
    let failures = evidence.fit(&Mistakes::NONE).unexplained;
    let compared = evidence.0.iter().map(|(_, right)| right.len() as u32).sum();
    let singles = single_suspects(game);
    // Smaller sets are likelier.
    for size in (1..=3).take_while(|size| failures >= size * FAILURES_NEEDED) {
        let sets = if size == 1 { singles.clone() } else { sets_of(game, size) };
        let suspects: Vec<_> = sets
            .into_iter()
            .filter(|set| evidence.is_consistent(set) && (size == 1 || evidence.needs_each(set)))
            .take(MOST_NAMED)
            .collect();
        if !suspects.is_empty() {
            return Diagnosis { suspects, compared, explained: compared };
        }
    }
    let fits =
        singles.iter().filter(|_| failures > FAILURES_NEEDED).map(|suspect| (suspect, evidence.fit(suspect)));
    // Of equals the last is taken, which should be the first in the catalogue.
    match fits.rev().filter(|(_, fit)| fit.is_close()).max_by_key(|(_, fit)| fit.same + fit.both_right) {
        Some((suspect, fit)) => Diagnosis {
            suspects: vec![suspect.clone()],
            compared,
            explained: (fit.same + fit.both_right) as u32,
        },
        None => Diagnosis { compared, ..Diagnosis::default() },
    }
}

/// Each mistake alone, and the published program's.
pub fn single_suspects(game: GameId) -> Vec<Mistakes> {
    all(game).map(Mistakes::from).chain(preset(game).map(Preset::set)).collect()
}

/// Sets of three leave out the mistakes with dozens of variants, which would make them too many.
fn sets_of(game: GameId, size: usize) -> Vec<Mistakes> {
    let entries = catalogue(game);
    let variants =
        |mistake: u16| entries.iter().filter(|entry| entry.id == entries[usize::from(mistake)].id).count();
    let members: Vec<_> = all(game).filter(|&mistake| size < 3 || variants(mistake) < 12).collect();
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
