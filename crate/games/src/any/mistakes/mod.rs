//! Looks up a game's common mistakes, and works out what a program with some of them would answer.
//!
//! It never sees a real program. Matching one to a mistake is the checker's job.

pub mod compare;
pub mod counterexamples;

use gridstep_core::mistake_set::Mistake;
use gridstep_core::traits::{CaseOutcome, CommonMistakes, MistakeEntry, Preset};
use gridstep_core::{InputError, Mistakes, Phrase, phrase};

use crate::{Case, GameId, ListedGame, with_case, with_game};

pub fn catalogue(game: GameId) -> &'static [MistakeEntry] {
    with_game!(game, G => G::CATALOGUE)
}

pub fn all(game: GameId) -> std::ops::Range<Mistake> {
    0..catalogue(game).len() as Mistake
}

pub fn entries(game: GameId, mistakes: &Mistakes) -> impl Iterator<Item = &'static MistakeEntry> {
    mistakes.iter().filter_map(move |mistake| catalogue(game).get(usize::from(mistake)))
}

pub fn preset(game: GameId) -> Option<&'static Preset> {
    with_game!(game, G => G::PRESET)
}

/// Returns the mistake's title, followed by its variant if it has one.
pub fn title(game: GameId, entry: &MistakeEntry) -> Phrase {
    let title = &entry.title;
    variant(game, entry).map_or(title.clone(), |variant| {
        phrase!("{title} ({variant})", "{title} ({variant})", title, variant)
    })
}

/// Joins the titles of these mistakes with commas.
pub fn titles(game: GameId, mistakes: &Mistakes) -> Phrase {
    let titles = entries(game, mistakes).map(|entry| title(game, entry));
    titles.reduce(|all, next| phrase!("{all}, {next}", "{all}, {next}", all, next)).unwrap_or_default()
}

pub fn variant(game: GameId, entry: &MistakeEntry) -> Option<Phrase> {
    with_game!(game, G => G::name_variant(entry))
}

/// Whether a mistake shows only after another case.
pub fn is_carried(game: GameId, mistake: Mistake) -> bool {
    with_game!(game, G => G::CROSS_CASE_MISTAKES.contains(&mistake))
}

/// Whether a mistake makes a program skip some launches.
pub fn skips_launches(game: GameId, mistake: Mistake) -> bool {
    with_game!(game, G => G::LAUNCH_SKIPPING_MISTAKES.contains(&mistake))
}

/// Returns what a program with these mistakes does with a single case. In a game with launches it plays all of them.
pub fn outcome(case: &Case, mistakes: &Mistakes) -> Result<CaseOutcome, InputError> {
    outcome_after(&[], case, mistakes)
}

/// As [`outcome`], when `earlier` come before the case in its input.
pub fn outcome_after(earlier: &[Case], case: &Case, mistakes: &Mistakes) -> Result<CaseOutcome, InputError> {
    with_case!(case, typed => typed.outcome(mistakes, &carried_state(typed, earlier, mistakes)))
}

/// Returns the outcome of each case of an input. It goes on after an endless loop, which a real program could not.
pub fn outcomes<'a>(input: &'a [Case], mistakes: &'a Mistakes) -> Box<dyn Iterator<Item = CaseOutcome> + 'a> {
    fn of<'a, G: ListedGame>(
        _: &G,
        input: &'a [Case],
        mistakes: &'a Mistakes,
    ) -> impl Iterator<Item = CaseOutcome> + use<'a, G> {
        input.iter().filter_map(G::in_case).scan(G::CarriedState::default(), |carried, typed| {
            let outcome = typed.outcome(mistakes, carried).ok();
            typed.carry_over(mistakes, carried);
            outcome
        })
    }
    match input.first() {
        Some(first) => with_case!(first, typed => Box::new(of(typed, input, mistakes))),
        None => Box::new(std::iter::empty()),
    }
}

fn carried_state<G: ListedGame>(_: &G, earlier: &[Case], mistakes: &Mistakes) -> G::CarriedState {
    let mut carried = G::CarriedState::default();
    earlier.iter().filter_map(G::in_case).for_each(|typed| typed.carry_over(mistakes, &mut carried));
    carried
}

/// Whether [`outcome`] takes no more than a moment.
pub fn is_quick(case: &Case) -> bool {
    with_case!(case, typed => typed.is_quick())
}

/// See [`CommonMistakes::suits_diagnosis`].
pub fn suits_diagnosis(case: &Case) -> bool {
    with_case!(case, typed => typed.suits_diagnosis())
}

/// The first case of an input on which these mistakes give the wrong outcome.
pub fn first_wrong(input: &[Case], mistakes: &Mistakes) -> Option<usize> {
    outcomes(input, mistakes).zip(input).position(|(outcome, case)| case.right_outcome() != outcome)
}
