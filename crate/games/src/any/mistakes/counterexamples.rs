//! Small inputs, within the judges' limits, that expose the mistakes.
//!
//! Each line of a game's `counterexamples.txt` holds a mistake's id or the word `distinguishing`, and then an input
//! with a slash for each line break. The checker's `find_counterexamples` example writes the file, and tests check it.

use gridstep_core::Mistakes;
use gridstep_core::mistake_set::Mistake;
use gridstep_core::traits::CommonMistakes;

use super::{catalogue, first_wrong};
use crate::generate::Generator;
use crate::text::read_line;
use crate::{Case, GameId, with_game};

pub const DISTINGUISHING: &str = "distinguishing";

fn named(name: &str, game: GameId) -> impl Iterator<Item = &'static str> {
    with_game!(game, G => G::COUNTEREXAMPLES)
        .lines()
        .filter_map(move |line| line.strip_prefix(name)?.strip_prefix(' '))
}

/// The smallest input known on which a mistake gives the wrong outcome.
pub fn smallest_for(game: GameId, mistake: Mistake) -> Option<Vec<Case>> {
    let (entry, earlier) = catalogue(game).get(..=usize::from(mistake))?.split_last()?;
    read_line(game, named(entry.id, game).nth(earlier.iter().filter(|other| other.id == entry.id).count())?)
}

/// Finds, among the counterexamples for single mistakes, one that also exposes all of these mistakes together.
pub fn smallest_for_all(game: GameId, mistakes: &Mistakes) -> Option<Vec<Case>> {
    mistakes
        .iter()
        .filter_map(|mistake| smallest_for(game, mistake))
        .find(|input| first_wrong(input, mistakes).is_some())
}

/// A few inputs that expose each mistake twice, and whose answers tell all of them apart.
pub fn distinguishing(game: GameId) -> Vec<Vec<Case>> {
    named(DISTINGUISHING, game).filter_map(|line| read_line(game, line)).collect()
}

/// The cases of [`distinguishing`], joined into as few inputs as the judge's format allows.
pub fn distinguishing_inputs(game: GameId) -> Vec<Vec<Case>> {
    let most = game.cases().map_or(1, |limit| limit.max as usize);
    distinguishing(game).concat().chunks(most).map(<[Case]>::to_vec).collect()
}

/// Returns a counterexample for each mistake id, followed by the distinguishing inputs.
pub fn all(game: GameId) -> Vec<Vec<Case>> {
    let smallest = catalogue(game).iter().filter_map(|entry| read_line(game, named(entry.id, game).next()?));
    let mut inputs = Vec::new();
    for input in smallest.chain(distinguishing(game)) {
        if !inputs.contains(&input) {
            inputs.push(input);
        }
    }
    inputs
}

/// The inputs that `gridstep gen` writes. Generated inputs alternate with distinguishing ones until those run out.
pub fn pack(game: GameId, seed: u64) -> impl Iterator<Item = Vec<Case>> {
    let mut counterexamples = distinguishing_inputs(game).into_iter();
    Generator::new(game, seed)
        .flat_map(move |input| [Some(input), counterexamples.next()].into_iter().flatten())
}
