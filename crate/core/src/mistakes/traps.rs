//! Small cases, within the judges' limits, that expose the mistakes.
//!
//! A game's `traps.txt` has one a line: a mistake's id or `telling`, then the input with a slash for
//! each line break. [`super::find_traps`] writes it, and tests check what is claimed here.

use super::{catalogue, exposes, outcome};
use crate::games::with_game;
use crate::mistake_set::Mistake;
use crate::text::{self, Options};
use crate::traits::{Erring, Outcome};
use crate::{Case, GameId, Mistakes};

pub(super) const TELLING: &str = "telling";

fn named(name: &str, game: GameId) -> impl Iterator<Item = Case> {
    let lines = with_game!(game, G => G::TRAPS).lines();
    let inputs = lines.filter_map(move |line| line.strip_prefix(name)?.strip_prefix(' '));
    let options = Options { game: Some(game), ..Options::default() };
    inputs.filter_map(move |input| text::read(&input.replace('/', "\n"), options).ok()?.document.cases.pop())
}

/// The smallest case known on which a mistake gives the wrong outcome.
pub fn witness(game: GameId, mistake: Mistake) -> Option<Case> {
    let (entry, earlier) = catalogue(game).get(..=usize::from(mistake))?.split_last()?;
    named(entry.id, game).nth(earlier.iter().filter(|other| other.id == entry.id).count())
}

/// The witness of one of several mistakes on which they go wrong together too.
pub fn witness_of_all(game: GameId, mistakes: &Mistakes) -> Option<Case> {
    mistakes.iter().filter_map(|mistake| witness(game, mistake)).find(|case| exposes(case, mistakes))
}

/// A few cases whose answers tell the right program and every mistake apart.
pub fn telling_set(game: GameId) -> Vec<Case> {
    named(TELLING, game).collect()
}

/// The telling set in as few inputs as the judge's format allows.
pub fn telling_inputs(game: GameId) -> Vec<Vec<Case>> {
    let most = game.cases().map_or(1, |limit| limit.max as usize);
    telling_set(game).chunks(most).map(<[Case]>::to_vec).collect()
}

/// The witnesses and the telling set.
pub fn all(game: GameId) -> Vec<Case> {
    let mut cases: Vec<Case> = Vec::new();
    for case in super::all(game).filter_map(|mistake| witness(game, mistake)).chain(telling_set(game)) {
        if !cases.contains(&case) {
            cases.push(case);
        }
    }
    cases
}

/// What can be seen of a mistaken program on some cases. They may be one input, which a loop cuts short.
pub fn signature(cases: &[Case], mistakes: &Mistakes) -> Vec<Outcome> {
    let mut seen = Vec::new();
    for outcome in cases.iter().filter_map(|case| outcome(case, mistakes).ok()) {
        seen.push(outcome);
        if outcome == Outcome::NeverEnds {
            break;
        }
    }
    seen
}
