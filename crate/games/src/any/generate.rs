//! Test inputs from a seed. They aim at edge cases, and all are within the judges' limits.

use gridstep_core::Size;
use gridstep_core::random::Random;
use gridstep_core::traits::{Generating, Programs};

use crate::{Case, GameId, with_case, with_game};

/// An endless supply of inputs.
pub struct Generator {
    game: GameId,
    random: Random,
    round: u32,
}

impl Generator {
    pub fn new(game: GameId, seed: u64) -> Self {
        Self { game, random: Random::new(seed), round: 0 }
    }
}

impl Iterator for Generator {
    type Item = Vec<Case>;

    fn next(&mut self) -> Option<Vec<Case>> {
        let round = self.round;
        self.round += 1;
        Some(
            with_game!(self.game, G => G::test_input(round, &mut self.random).into_iter().map(Case::from).collect()),
        )
    }
}

/// An endless supply of [`Generating::small_case`].
pub fn small_cases(game: GameId, seed: u64) -> impl Iterator<Item = Case> {
    let mut random = Random::new(seed);
    std::iter::repeat_with(move || with_game!(game, G => G::small_case(&mut random).into()))
}

/// The inputs that a check runs after the known counterexamples. Their number is fixed, so the result does not depend
/// on the computer's speed.
pub fn checked(game: GameId, seed: u64) -> impl Iterator<Item = Vec<Case>> {
    let (small_count, rounds) = with_game!(game, G => (G::CHECKED_SMALL_CASES, G::CHECKED_ROUNDS));
    // The known counterexamples come from the first small cases of seed 1. Inverting the seed gives different cases.
    small_cases(game, !seed)
        .take(small_count)
        .map(|case| vec![case])
        .chain(Generator::new(game, seed).take(rounds))
}

/// Random boards of growing size, from just above those of [`small_cases`] up to `largest`.
pub fn growing(game: GameId, largest: u16) -> impl Iterator<Item = Case> {
    /// The percentage of cells with a piece, for the boards of each size.
    const DENSITIES: [u32; 6] = [15, 30, 45, 60, 60, 75];
    let mut random = Random::new(0);
    let sizes = std::iter::successors(Some(8), |size| Some(size + size / 6));
    let kinds =
        sizes.take_while(move |&size| size <= largest).flat_map(|size| DENSITIES.map(|each| (size, each)));
    kinds.map(move |(size, density)| random_case(game, size, density, &mut random))
}

/// See [`Programs::IDENTIFYING_INPUTS`].
pub fn identifying_inputs(game: GameId) -> impl Iterator<Item = Vec<Case>> {
    with_game!(game, G => G::IDENTIFYING_INPUTS)
        .iter()
        .filter_map(move |line| crate::text::read_line(game, line))
}

/// See [`Generating::largest`].
pub fn largest(game: GameId) -> Case {
    with_game!(game, G => G::largest().into())
}

/// See [`Generating::random`].
pub fn random_case(game: GameId, size: impl Into<Size>, density: u32, random: &mut Random) -> Case {
    let size = size.into();
    with_game!(game, G => G::random(size, density, random).into())
}

/// See [`Generating::work`].
pub fn work(case: &Case, most: u32) -> u32 {
    with_case!(case, typed => typed.work(most))
}
