//! Small cases, within the judges' limits, that expose the mistakes.
//!
//! `traps.txt` has one a line: a name, then the input with a slash for each line break. It is written
//! by `cargo run --release -p gridstep-core --example find_traps`, and tests check what is claimed here.

use super::{Mistake, Mistakes, Outcome, outcome};
use crate::text::{self, Options};
use crate::{Case, GameId};

fn named(name: &str, game: GameId) -> impl Iterator<Item = Case> {
    let inputs =
        include_str!("traps.txt").lines().filter_map(move |line| line.strip_prefix(name)?.strip_prefix(' '));
    let options = Options { game: Some(game), ..Options::default() };
    inputs.filter_map(move |input| text::read(&input.replace('/', "\n"), options).ok()?.document.cases.pop())
}

/// The smallest case known on which a mistake gives the wrong outcome.
pub fn witness(mistake: Mistake) -> Option<Case> {
    let earlier = Mistake::all().take(mistake as usize).filter(|other| other.id() == mistake.id());
    named(mistake.id(), mistake.game()).nth(earlier.count())
}

/// A few cases whose answers tell the right program and every mistake apart.
pub fn telling_set(game: GameId) -> Vec<Case> {
    named(game.name(), game).collect()
}

/// The witnesses and the telling set.
pub fn all(game: GameId) -> Vec<Case> {
    let mut cases: Vec<Case> = Vec::new();
    for case in Mistake::of(game).filter_map(witness).chain(telling_set(game)) {
        if !cases.contains(&case) {
            cases.push(case);
        }
    }
    cases
}

/// What can be seen of a mistaken program on some cases. Pinball's are one input, which a loop cuts short.
pub fn signature(cases: &[Case], mistakes: Mistakes) -> Vec<Outcome> {
    let mut seen = Vec::new();
    for outcome in cases.iter().filter_map(|case| outcome(case, mistakes).ok()) {
        seen.push(outcome);
        if outcome == Outcome::NeverEnds {
            break;
        }
    }
    seen
}
