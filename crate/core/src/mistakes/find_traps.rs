//! Searches for a game's traps: the smallest witness of each mistake, and a few cases that tell all apart.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::diagnose::single_suspects;
use super::traps::{TELLING, signature};
use super::{catalogue, exposes, outcome};
use crate::games::{with_case, with_game};
use crate::random::Random;
use crate::shrink::Shrinker;
use crate::text::write_cases;
use crate::traits::{Erring, Outcome};
use crate::view::CaseView;
use crate::{Case, GameId, Mistakes};

/// The text of the game's `traps.txt`, or what the pool of candidates falls short of.
pub fn find_traps(game: GameId) -> Result<String, String> {
    let random = &mut Random::new(1);
    let pool: Vec<Case> =
        (0..40_000).map(|_| with_game!(game, G => G::trap_candidate(random).into())).collect();
    let mut lines = String::new();
    for (mistake, entry) in super::all(game).zip(catalogue(game)) {
        let shows = |case: &Case| exposes(case, &mistake.into());
        let shrunk = pool.iter().filter(|case| shows(case)).take(400).map(|case| shrink(case, shows));
        lines +=
            &line(entry.id, shrunk.min_by_key(weight).ok_or(format!("no candidate exposes {}", entry.id))?);
    }
    for part in pool.chunks(pool.len() / with_game!(game, G => G::TELLING_SETS)) {
        let set = telling_set(game, part).ok_or("the candidates do not tell all mistakes apart")?;
        lines.extend(set.into_iter().map(|case| line(TELLING, case)));
    }
    Ok(lines)
}

/// Adds the case that splits the suspects best until all are apart, then shrinks each.
fn telling_set(game: GameId, pool: &[Case]) -> Option<Vec<Case>> {
    let suspects = [single_suspects(game), vec![Mistakes::NONE]].concat();
    let groups =
        |set: &[Case]| suspects.iter().map(|suspect| signature(set, suspect)).collect::<HashSet<_>>().len();
    // Suspects that loop on the same case could never be told apart afterwards.
    let loops = |case: &Case| {
        suspects.iter().filter(|suspect| outcome(case, suspect) == Ok(Outcome::NeverEnds)).count()
    };
    let is_safe = |case: &Case| with_case!(case, own => own.is_safe_trap());
    let pool: Vec<&Case> = pool.iter().filter(|case| loops(case) <= 1 && is_safe(case)).collect();
    let mut set: Vec<Case> = Vec::new();
    while groups(&set) < suspects.len() {
        let with = |case: &Case| [&set[..], std::slice::from_ref(case)].concat();
        let best = pool.iter().max_by_key(|case| (groups(&with(case)), Reverse(weight(case))));
        set = with(best.filter(|_| set.len() < 12)?);
    }
    for index in 0..set.len() {
        let still_tells = |case: &Case| {
            is_safe(case)
                && groups(&[&set[..index], std::slice::from_ref(case), &set[index + 1..]].concat())
                    == suspects.len()
        };
        set[index] = shrink(&set[index], still_tells);
    }
    Some(set)
}

fn shrink(case: &Case, holds: impl Fn(&Case) -> bool) -> Case {
    let mut smallest = case.clone();
    let mut shrinker = Shrinker::new(vec![case.clone()], 0);
    while let Some(smaller) = shrinker.find(|input| holds(&input[0])) {
        smallest = smaller[0].clone();
        shrinker.accept(smaller);
    }
    smallest
}

fn weight(case: &Case) -> (u16, usize, Option<u32>) {
    let CaseView { cells, schedule, .. } = CaseView::of(case);
    (case.size(), cells.iter().filter(|&&value| value != 0).count() + schedule.len(), case.answer().ok())
}

fn line(name: &str, case: Case) -> String {
    format!("{name} {}\n", write_cases(&[case]).trim_end().replace('\n', "/"))
}
