//! Common mistakes: each game's catalogue, and what is done with any of them.

pub mod compare;
pub mod diagnose;
pub mod find_traps;
pub mod traps;

use crate::games::{with_case, with_game};
use crate::limits::MAX_MISTAKEN_SIZE;
use crate::mistake_set::Mistake;
use crate::traits::{Entry, Erring, Outcome, Preset};
use crate::{Case, GameId, Mistakes, Problem};

pub fn catalogue(game: GameId) -> &'static [Entry] {
    with_game!(game, G => G::CATALOGUE)
}

pub fn all(game: GameId) -> std::ops::Range<Mistake> {
    0..catalogue(game).len() as Mistake
}

pub fn entries(game: GameId, mistakes: &Mistakes) -> impl Iterator<Item = &'static Entry> {
    mistakes.iter().filter_map(move |mistake| catalogue(game).get(usize::from(mistake)))
}

pub fn preset(game: GameId) -> Option<&'static Preset> {
    with_game!(game, G => G::PRESET)
}

/// What a program with these mistakes does. That means playing every launch, if the game has them.
pub fn outcome(case: &Case, mistakes: &Mistakes) -> Result<Outcome, Problem> {
    with_case!(case, own => own.outcome(mistakes))
}

/// Whether [`outcome`] takes no more than a moment.
pub fn is_quick(case: &Case) -> bool {
    !case.game().has_launches() || case.size() <= MAX_MISTAKEN_SIZE
}

pub fn exposes(case: &Case, mistakes: &Mistakes) -> bool {
    outcome(case, mistakes) != case.answer().map(Outcome::Answer)
}
