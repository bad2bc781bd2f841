//! Finds the mistakes from a game's catalogue that explain a program's answers.
//!
//! A suspect is a set of mistakes. It is named as the cause only if it predicts every outcome that was seen, and no
//! other mistake does. Anything less is reported as a guess.
//!
//! This module sees only cases and their outcomes. It knows nothing of the program's source or of how it was run.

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

/// At most this many equally good suspects are reported, to keep the report short.
const MAX_NAMED: usize = 4;
/// A program is taken to print a constant if more than this many outcomes are all equal. Fewer could be chance.
const MAX_EQUAL_BY_CHANCE: u32 = 20;
/// A cause has at most this many mistakes, because the number of sets to try grows steeply with their size.
const MAX_SET_SIZE: usize = 3;
/// The limit is lower for a program that is hardly ever right, because three mistakes can mimic almost any such
/// program.
const MAX_SET_SIZE_IF_RARELY_RIGHT: usize = 2;
/// A program counts as hardly ever right with more failures than this for each right outcome. A higher value names more
/// sets of three, at a greater risk of naming a wrong one.
const MAX_FAILURES_PER_RIGHT: usize = 8;
/// This many of the best single mistakes are paired with every other mistake. Each one adds a pass over the catalogue.
const PAIRED_SINGLES: usize = 2;
/// Mistakes with this many variants are left out of the larger searches, because they would make too many sets.
const MANY_VARIANTS: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Diagnosis {
    /// The cause, or an empty list if none is certain. Several entries are variants of the same mistakes.
    pub suspects: Vec<Mistakes>,
    /// The closest match. It is present only if `suspects` is empty.
    pub guess: Option<Guess>,
    /// How many of the program's outcomes were compared.
    pub compared: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Guess {
    /// Equally good suspects. Each predicts `explained` of the compared outcomes.
    pub suspects: Vec<Mistakes>,
    pub explained: u32,
    /// A sentence that says why this is only a guess, and how many outcomes match.
    pub doubt: Phrase,
}

/// Finds the cause or a guess. The result has neither if the program was always right, or failed too rarely to tell.
pub fn diagnose(game: GameId, observations: &[Observation]) -> Diagnosis {
    let evidence = Evidence::new(observations);
    let compared = evidence.count() as u32;
    let nothing = Diagnosis { compared, ..Diagnosis::default() };
    // Some mistakes end every game at once, so they match a program that prints a constant. They are not its cause.
    let mut seen = observations.iter().flat_map(|observation| &observation.seen);
    if seen.next().is_some_and(|first| compared > MAX_EQUAL_BY_CHANCE && seen.all(|other| other == first)) {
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
            "This mistake explains only {explained} of the {compared} results that were compared, so your mistake may be a different one.",
            "이 실수로는 비교한 결과 {compared}개 중 {explained}개만 설명되므로 실제 원인은 다를 수 있습니다."
        )
    } else if !is_one_cause {
        phrase!(
            "This mistake explains all {compared} results that were compared, but so does another mistake.",
            "이 실수로 비교한 결과 {compared}개가 모두 설명되지만, 다른 실수도 같은 결과를 냅니다."
        )
    } else {
        return Diagnosis { suspects, ..nothing };
    };
    Diagnosis { guess: Some(Guess { suspects, explained, doubt }), ..nothing }
}

/// Returns the smallest sets of mistakes that predict all of the evidence. If there are none, it returns one set that
/// comes close, or an empty list.
fn candidates(game: GameId, evidence: &Evidence) -> Vec<Mistakes> {
    let failures = evidence.fit(&Mistakes::NONE).only_program_wrong - evidence.repeated_hangs();
    let singles = LazyCell::new(|| evidence.ranked(single_suspects(game)));
    // If one mistake predicts nearly all the answers, a set that matches without it is only mimicking it.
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
    let is_rarely_right = evidence.count() < failures + failures / MAX_FAILURES_PER_RIGHT;
    let max_size = if is_rarely_right { MAX_SET_SIZE_IF_RARELY_RIGHT } else { MAX_SET_SIZE };
    let largest = (failures / FAILURES_NEEDED).min(max_size);
    if failures == 1 {
        let can_be_named = |set: &Mistakes| entries(game, set).all(|entry| entry.has_one_counterexample);
        let fitting: Vec<_> =
            all(game).map(Mistakes::from).filter(|set| evidence.is_consistent(set)).collect();
        return if fitting.iter().all(can_be_named) { fitting } else { Vec::new() };
    }
    // Smaller sets are more likely, so they are tried first.
    (1..=largest).find_map(exact).or_else(|| (failures > FAILURES_NEEDED).then(close)?).unwrap_or_default()
}

/// Returns each single suspect, both alone and combined with each of the game's coding styles.
fn with_coding_styles(game: GameId) -> Vec<Mistakes> {
    let (plain, styles) = (single_suspects(game), with_game!(game, G => G::CODING_STYLES));
    let varied = styles.iter().flat_map(|&style| plain.iter().map(move |set| set.with(style)));
    plain.iter().cloned().chain(varied).collect()
}

/// Returns a single suspect that fits closely, or else a pair of mistakes that does.
///
/// Most pairs are built on one of the best single mistakes. But if two mistakes each change every answer, neither fits
/// alone, so every pair that matches the first few outcomes is tried too.
fn closest(game: GameId, evidence: &Evidence, singles: &[(Mistakes, Fit)]) -> Option<Mistakes> {
    if let Some((close, _)) = singles.iter().find(|(_, fit)| fit.is_close()) {
        return Some(close.clone());
    }
    let bases = singles
        .iter()
        .filter(|(set, fit)| fit.same_wrong > FAILURES_NEEDED && set.iter().count() == 1)
        .take(PAIRED_SINGLES);
    let built = bases.flat_map(|(base, _)| few_variants(game).into_iter().map(|other| base.with(other)));
    let promising =
        sets_of(&few_variants(game), 2).into_iter().filter(|pair| evidence.matches_first_outcomes(pair));
    // Two variants of one mistake can cancel the whole game, which fits any program that prints 0. So a pair must have
    // two different ids.
    let pairs = built.chain(promising).filter(|pair| ids(game, std::slice::from_ref(pair)).len() == 2);
    let mut close: Vec<_> =
        pairs.filter_map(|pair| evidence.close_fit(&pair).map(|fit| (pair, fit))).collect();
    close.sort_by_key(|(_, fit)| Reverse(fit.explained()));
    close.into_iter().map(|(pair, _)| pair).find(|pair| evidence.needs_each(pair))
}

/// Returns each mistake alone, and the set of mistakes in the game's published wrong solution if it has one.
pub fn single_suspects(game: GameId) -> Vec<Mistakes> {
    all(game).map(Mistakes::from).chain(preset(game).map(Preset::set)).collect()
}

/// Returns the game's mistakes, except those with [`MANY_VARIANTS`].
fn few_variants(game: GameId) -> Vec<Mistake> {
    let entries = catalogue(game);
    let variants = |mistake: Mistake| {
        entries.iter().filter(|entry| entry.id == entries[usize::from(mistake)].id).count()
    };
    all(game).filter(|&mistake| variants(mistake) < MANY_VARIANTS).collect()
}

/// Returns every combination of `size` of the members.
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

/// Returns the ids of the mistakes in these sets, in order and without duplicates.
pub fn ids(game: GameId, sets: &[Mistakes]) -> Vec<&'static str> {
    let mut ids = Vec::new();
    for entry in sets.iter().flat_map(|set| entries(game, set)) {
        if !ids.contains(&entry.id) {
            ids.push(entry.id);
        }
    }
    ids
}
