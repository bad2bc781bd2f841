//! Which mistakes give what a program did on several cases.
//!
//! A cause is named only if it gives every outcome, and no other mistake does. Anything less is a guess.

pub mod evidence;
pub mod find_counterexamples;

use std::cell::LazyCell;
use std::cmp::Reverse;

use gridstep_core::mistake_set::Mistake;
use gridstep_core::traits::{CommonMistakes, Preset};
use gridstep_core::{Mistakes, Phrase, phrase};
use gridstep_games::mistakes::{all, catalogue, entries, preset};
use gridstep_games::{GameId, with_game};
use serde::Serialize;

use evidence::{Evidence, FAILURES_NEEDED, Fit, Observation};

const MAX_NAMED: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Diagnosis {
    /// The cause. If there are several, they are variants of it.
    pub suspects: Vec<Mistakes>,
    /// Only if there is no cause.
    pub guess: Option<Guess>,
    /// How many outcomes there were to go by.
    pub compared: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Guess {
    /// Each gives `explained` of the outcomes.
    pub suspects: Vec<Mistakes>,
    pub explained: u32,
    /// Why it is only a guess, with its count.
    pub doubt: Phrase,
}

/// Names nothing if the program was always right, or failed too seldom to tell.
pub fn diagnose(game: GameId, observations: &[Observation]) -> Diagnosis {
    let evidence = Evidence::new(observations);
    let compared = evidence.count() as u32;
    let nothing = Diagnosis { compared, ..Diagnosis::default() };
    // Mistakes that cancel a whole game explain a program that always says the same, but are not its cause.
    let mut seen = observations.iter().flat_map(|observation| &observation.seen);
    if seen.next().is_some_and(|first| compared > 20 && seen.all(|other| other == first)) {
        return nothing;
    }
    let ranked = evidence.ranked(candidates(game, &evidence.sample()));
    let Some(explained) = ranked.first().map(|(_, fit)| fit.explained() as u32) else { return nothing };
    let mut suspects: Vec<Mistakes> = Vec::new();
    for (set, _) in ranked.iter().filter(|(_, fit)| fit.explained() as u32 == explained) {
        let without_style = set.iter().filter(|mistake| all(game).contains(mistake)).collect();
        if !suspects.contains(&without_style) {
            suspects.push(without_style);
        }
    }
    let is_one_cause = suspects.windows(2).all(|pair| ids(game, &pair[..1]) == ids(game, &pair[1..]));
    suspects.truncate(MAX_NAMED);
    let doubt = if explained < compared {
        phrase!(
            "It gives only {explained} of the {compared} results compared, so your mistake may be another one.",
            "비교한 결과 {compared}개 중 {explained}개만 일치하므로 실제 원인은 다를 수 있습니다."
        )
    } else if !is_one_cause {
        phrase!(
            "It gives all {compared} results compared, but so does another mistake.",
            "비교한 결과 {compared}개가 모두 일치하지만, 다른 실수도 같은 결과를 냅니다."
        )
    } else {
        return Diagnosis { suspects, ..nothing };
    };
    Diagnosis { guess: Some(Guess { suspects, explained, doubt }), ..nothing }
}

/// The smallest sets that give all of the evidence, or else one that comes close.
fn candidates(game: GameId, evidence: &Evidence) -> Vec<Mistakes> {
    let failures = evidence.fit(&Mistakes::NONE).unexplained - evidence.repeated_hangs();
    let singles = LazyCell::new(|| evidence.ranked(single_suspects(game)));
    // If one mistake gives nearly all the answers, a set without it only mimics it.
    let leading = LazyCell::new(|| {
        let nearly = singles.iter().filter(|(set, fit)| set.iter().count() == 1 && fit.is_nearly_same());
        nearly.flat_map(|(set, _)| set.iter()).collect::<Vec<_>>()
    });
    let exact = |size: usize| {
        let sets = match size {
            1 => with_coding_styles(game),
            2 => sets_of(&all(game).collect::<Vec<_>>(), size),
            _ => sets_of(&few_variants(game), size),
        };
        let is_mimic = |set: &Mistakes| !leading.is_empty() && !leading.iter().any(|&each| set.has(each));
        let fits = |set: &Mistakes| {
            evidence.is_consistent(set) && (size == 1 || evidence.needs_each(set) && !is_mimic(set))
        };
        Some(sets.into_iter().filter(fits).collect::<Vec<_>>()).filter(|sets| !sets.is_empty())
    };
    let close = || Some(vec![closest(game, evidence, &singles)?]);
    // Smaller sets are likelier. Three mistakes together can mimic almost any program that is hardly ever right.
    let is_ever_right = evidence.count() >= failures + failures / 8;
    let largest = (failures / FAILURES_NEEDED).min(if is_ever_right { 3 } else { 2 });
    (1..=largest).find_map(exact).or_else(|| (failures > FAILURES_NEEDED).then(close)?).unwrap_or_default()
}

/// Each single suspect, in a plain program and in one with each of the game's habits.
fn with_coding_styles(game: GameId) -> Vec<Mistakes> {
    let (plain, habits) = (single_suspects(game), with_game!(game, G => G::CODING_STYLES));
    let varied = habits.iter().flat_map(|&habit| plain.iter().map(move |set| set.with(habit)));
    plain.iter().cloned().chain(varied).collect()
}

/// A mistake that comes close, or else a pair. Two that each change every answer look like nothing alone, so
/// all pairs are tried that start well; the others only on top of one of the best single mistakes.
fn closest(game: GameId, evidence: &Evidence, singles: &[(Mistakes, Fit)]) -> Option<Mistakes> {
    if let Some((close, _)) = singles.iter().find(|(_, fit)| fit.is_close()) {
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
    close.into_iter().map(|(pair, _)| pair).find(|pair| evidence.needs_each(pair))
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
