mod common;

use std::cell::Cell as Counter;

use common::*;
use gridstep_core::GameId::{self, Pinball, Snake};
use gridstep_core::budget::Budget;
use gridstep_core::mistakes::Mistake;
use gridstep_core::pinball::{Cell, Layout};
use gridstep_core::puzzle::invent::invent;
use gridstep_core::puzzle::solve::solve;
use gridstep_core::puzzle::verdict::{Verdict, verdict};
use gridstep_core::puzzle::{Goal, Puzzle};
use gridstep_core::random::Random;
use gridstep_core::route::{self, Measure, Route};
use gridstep_core::snake::{self, Setup};
use gridstep_core::{Case, Game, Point, link};
use proptest::prelude::*;

fn endless() -> Budget<'static> {
    Budget::new(&|| 0.0, 1.0)
}

/// Lends `use_it` a budget that is spent after being looked at so often.
fn with_glances<T>(glances: u32, use_it: impl FnOnce(Budget) -> T) -> T {
    let now = Counter::new(0.0);
    use_it(Budget::new(&|| now.replace(now.get() + 1.0), glances.into()))
}

fn scattered(size: u16, count: usize, seed: u64) -> Setup {
    let mut cells: Vec<Point> = Point::all(size).skip(1).collect();
    Random::new(seed).shuffle(&mut cells);
    Setup::fitting(size, cells.into_iter().take(count), [])
}

/// Whether some sequence of moves eats everything within so many seconds and turns.
fn can_eat(snake: &snake::Snake, apples: usize, seconds: u32, turns: u32) -> bool {
    snake.body().len() > apples
        || seconds > 0
            && snake.choices().any(|way| {
                let mut next = snake.clone();
                let left = turns.checked_sub(next.face(way).is_some().into());
                next.step();
                !next.is_over() && left.is_some_and(|turns| can_eat(&next, apples, seconds - 1, turns))
            })
}

fn highest_score(layout: &Layout, blocks: &[u8], locked: Point) -> u32 {
    let Some((&block, rest)) = blocks.split_first() else {
        return Case::Pinball(layout.clone()).answer().unwrap();
    };
    let placed = layout.find(Cell::Empty).filter(|&at| at != locked).map(|at| {
        let mut layout = layout.clone();
        layout[at] = Cell::from_value(block.into()).unwrap();
        highest_score(&layout, rest, locked)
    });
    placed.fold(highest_score(layout, rest, locked), u32::max)
}

#[test]
fn crowded_and_large_boards_are_cleared_within_the_judges_limits() {
    for (size, apples) in [(10, 80), (10, 99), (100, 100)] {
        let route =
            with_glances(8_000, |budget| route::plan_for_judge(&scattered(size, apples, 1), budget)).unwrap();
        assert_eq!(Route::of(route.setup.clone()).unwrap().seconds, route.seconds);
        assert_eq!(route.setup.outside_judge(), None, "{size}: {} turns", route.turns);
    }
}

#[test]
fn a_search_cut_short_claims_no_proof() {
    let eating = Puzzle::new(Goal::EatInSeconds, Case::Snake(scattered(6, 9, 1)));
    let placing = Puzzle { blocks: vec![1, 2], ..Puzzle::new(Goal::PlaceBlocks, Case::empty(Pinball, 5)) };
    for puzzle in [eating, placing] {
        assert!(!with_glances(1, |budget| solve(&puzzle, budget)).unwrap().is_optimal);
        assert!(solve(&puzzle, endless()).unwrap().is_optimal);
    }
}

#[test]
fn verdicts_give_the_reason() {
    let judge = |puzzle: &Puzzle, text| verdict(&puzzle.attempt(case(puzzle.start.game(), text))).unwrap();
    let start = case(Pinball, "0 0 0/0 0 0/0 0 5");
    let placing = Puzzle {
        blocks: vec![3],
        locked: vec![Point::new(1, 1)],
        target: 3,
        ..Puzzle::new(Goal::PlaceBlocks, start)
    };
    assert_eq!(judge(&placing, "0 0 0/0 0 0/0 0 5"), Verdict::ScoreTooLow { score: 1 });
    assert_eq!(judge(&placing, "0 0 3/0 0 0/0 0 5"), Verdict::Solved { value: 3 });
    assert_eq!(judge(&placing, "0 3 3/0 0 0/0 0 5"), Verdict::NoSuchBlock);
    assert_eq!(judge(&placing, "3 0 0/0 0 0/0 0 5"), Verdict::Locked { at: Point::new(1, 1) });
    assert_eq!(judge(&placing, "0 0 3/0 0 0/0 0 0"), Verdict::Locked { at: Point::new(3, 3) });

    let eating = Puzzle { target: 2, ..Puzzle::new(Goal::EatInSeconds, case(Snake, "3/1/2 2/0")) };
    assert_eq!(judge(&eating, "3/1/2 2/0"), Verdict::ApplesLeft { count: 1 });
    assert_eq!(judge(&eating, "3/1/2 2/2/2 D/3 D"), Verdict::OverTarget { used: 4 });
    assert_eq!(judge(&eating, "3/1/2 2/1/1 D"), Verdict::Solved { value: 2 });
    assert_eq!(judge(&eating, "3/1/1 2/0"), Verdict::BoardChanged);
}

#[test]
fn every_mistake_can_be_exposed() {
    for mistake in Mistake::all() {
        let puzzle =
            Puzzle { mistakes: mistake.into(), ..Puzzle::new(Goal::Expose, Case::empty(mistake.game(), 5)) };
        assert!(solve(&puzzle, endless()).unwrap().is_solved);
    }
}

#[test]
fn invented_puzzles_are_open_and_solvable_and_travel_in_links() {
    for (game, difficulty) in GameId::ALL.into_iter().flat_map(|game| [0, 1, 2].map(|level| (game, level))) {
        for seed in 0..4 {
            let puzzle = invent(game, difficulty, seed, endless()).unwrap();
            let solving = solve(&puzzle, endless()).unwrap();
            assert!(
                solving.is_solved
                    && !solving.hints.is_empty()
                    && !verdict(&puzzle.document()).unwrap().is_solved()
            );
            assert_eq!(link::decode(&link::encode(&solving.attempt)), Ok(solving.attempt));
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn an_optimal_route_is_what_exhaustive_search_finds(size in 2..=4u16, apples in 1..=6usize, seed: u64) {
        let setup = scattered(size, apples, seed);
        let (snake, apples) = (snake::Snake::new(&setup), setup.apples().len());
        let quickest = route::plan(&setup, Measure::Seconds, endless()).unwrap();
        prop_assert!(quickest.is_optimal && !can_eat(&snake, apples, quickest.seconds - 1, u32::MAX));
        let straightest = route::plan(&setup, Measure::Turns, endless()).unwrap();
        prop_assert!(straightest.is_optimal);
        prop_assert!(straightest.turns == 0 || !can_eat(&snake, apples, u32::MAX, straightest.turns - 1));
    }

    #[test]
    fn there_is_a_route_even_with_no_time(cases in prop::collection::vec(any_case(Snake, 25), 20)) {
        for case in cases {
            let Case::Snake(setup) = case else { unreachable!() };
            let route = with_glances(0, |budget| route::plan_for_judge(&setup, budget)).unwrap();
            prop_assert!(route.setup.apples() == setup.apples() && Route::of(route.setup).is_ok());
        }
    }

    #[test]
    fn optimal_and_impossible_are_what_exhaustive_search_finds(
        start in any_case(Pinball, 4),
        blocks in prop::collection::vec(1..=5u8, 0..4),
        target in 0..12u32,
    ) {
        let highest = highest_score(&as_layout(start.clone()), &blocks, Point::new(1, 2));
        let puzzle = Puzzle { blocks, target, locked: vec![Point::new(1, 2)], ..Puzzle::new(Goal::PlaceBlocks, start) };
        let solving = solve(&puzzle, endless()).unwrap();
        prop_assert_eq!((solving.value, solving.is_optimal, solving.is_solved), (highest, true, highest >= target));
    }
}
