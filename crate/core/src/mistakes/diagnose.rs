//! Which mistakes are consistent with what a program did on several cases.

use super::{all, entries, outcome, preset};
use crate::traits::{Outcome, Preset};
use crate::{Case, GameId, Mistakes};

/// Every suspect is played on every case, so larger boards with launches are left out.
const LARGEST_BOARD: u16 = 12;
const MOST_NAMED: usize = 4;

struct Evidence<'a> {
    case: &'a Case,
    seen: Outcome,
    right: Outcome,
}

impl Evidence<'_> {
    fn predicted(&self, suspect: &Mistakes) -> Outcome {
        outcome(self.case, suspect).unwrap_or(self.right)
    }
}

/// The consistent sets of mistakes, likeliest first; none if the program was always right.
///
/// Smaller sets are likelier. A real program may differ from our model of its mistake in a detail, so
/// if no set gives its very answers, a mistake that fails on exactly the same cases is named instead.
pub fn diagnose(game: GameId, observations: &[(Case, Outcome)]) -> Vec<Mistakes> {
    let usable = observations.iter().filter(|(case, _)| !game.has_launches() || case.size() <= LARGEST_BOARD);
    let (mut evidence, passed): (Vec<_>, Vec<_>) = usable
        .filter_map(|(case, seen)| {
            Some(Evidence { case, seen: *seen, right: Outcome::Answer(case.answer().ok()?) })
        })
        .partition(|evidence| evidence.seen != evidence.right);
    if evidence.is_empty() {
        return Vec::new();
    }
    // Failing on the same cases says little about a program that fails on nearly all, or on just one.
    let has_pattern = evidence.len() >= 2 && passed.len() >= 5;
    // Failures come first, since they rule most suspects out at once.
    evidence.extend(passed);

    let same_answers = |suspect: &Mistakes| evidence.iter().all(|each| each.predicted(suspect) == each.seen);
    let same_failures = |suspect: &Mistakes| {
        has_pattern
            && evidence
                .iter()
                .all(|each| (each.predicted(suspect) == each.right) == (each.seen == each.right))
    };
    let singles = single_suspects(game);
    type Fits<'a> = &'a dyn Fn(&Mistakes) -> bool;
    let rounds: [(_, Fits); 4] = [
        (singles.clone(), &same_answers),
        (sets_of(game, 2), &same_answers),
        (singles, &same_failures),
        (sets_of(game, 3), &same_answers),
    ];
    let mut found = rounds
        .into_iter()
        .map(|(suspects, fits)| suspects.into_iter().filter(|set| fits(set)).take(MOST_NAMED).collect());
    found.find(|consistent: &Vec<_>| !consistent.is_empty()).unwrap_or_default()
}

/// Each mistake alone, and the published program's.
pub fn single_suspects(game: GameId) -> Vec<Mistakes> {
    all(game).map(Mistakes::from).chain(preset(game).map(Preset::set)).collect()
}

fn sets_of(game: GameId, size: usize) -> Vec<Mistakes> {
    (0..size).fold(vec![Mistakes::NONE], |sets, _| {
        let extend = |set: Mistakes| {
            let last = set.iter().next_back();
            all(game).filter(move |&mistake| Some(mistake) > last).map(move |mistake| set.with(mistake))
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
