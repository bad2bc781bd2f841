#![allow(dead_code, reason = "each test file uses some of these")]

use gridstep_core::random::Random;
use gridstep_games::generate::random_case;
use gridstep_games::pinball::{Board, Cell, Layout, scatter};
use gridstep_games::snake::Setup;
use gridstep_games::text::{self, Input, Options};
use gridstep_games::{Case, GameId};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(5650), failure_persistence: None, ..Default::default() }
}

/// Reads a case in which `/` stands for a line break.
pub fn case(game: GameId, lines: &str) -> Case {
    let options = Options { game: Some(game), ..Options::default() };
    text::read(&lines.replace('/', "\n"), options).unwrap().input.cases.remove(0)
}

pub fn layout(rows: &str) -> Layout {
    as_layout(case(GameId::Pinball, rows))
}

pub fn as_layout(case: Case) -> Layout {
    let Case::Pinball(layout) = case else { panic!("not pinball") };
    layout
}

pub fn board(rows: &str) -> Board {
    Board::new(&layout(rows)).unwrap()
}

pub fn setup(lines: &str) -> Setup {
    let Case::Snake(setup) = case(GameId::Snake, lines) else { panic!("not snake") };
    setup
}

/// Every game that has a catalogue, with each of its mistakes.
pub fn every_mistake() -> impl Iterator<Item = (GameId, u16)> {
    let of = |game| gridstep_games::mistakes::all(game).map(move |mistake| (game, mistake));
    GameId::ALL.into_iter().flat_map(of)
}

pub fn any_case(game: GameId, max_size: u16) -> impl Strategy<Value = Case> {
    (1..=max_size, 0..=100u32, any::<u64>()).prop_map(move |(size, density, seed)| {
        let random = &mut Random::new(seed);
        if game != GameId::Pinball || seed % 2 == 0 {
            return random_case(game, size, density, random);
        }
        // Crowded with holes, and sometimes without square blocks, for long and closed orbits.
        let kinds = &Cell::BLOCKS[..4 + (seed % 4 / 2) as usize];
        let mut layout = scatter::blocks(size, density, kinds, random);
        scatter::add_holes(&mut layout, random.below(6), random.below(4), random);
        Case::Pinball(layout)
    })
}

pub fn any_input() -> impl Strategy<Value = Input> {
    proptest::sample::select(GameId::ALL.to_vec()).prop_flat_map(|game| {
        proptest::collection::vec(any_case(game, 9), 1..4).prop_map(move |cases| Input::new(game, cases))
    })
}
