mod common;

use std::cell::Cell as Counter;

use gridstep_classroom::document::{Puzzle, goals};
use gridstep_classroom::link;
use gridstep_classroom::puzzle::{Solvability, create, generate, solve, verdict, verify};
use gridstep_core::budget::Budget;
use gridstep_core::random::Random;
use gridstep_core::traits::{PuzzleTerms, Rules};
use gridstep_core::{Play, Point};
use gridstep_games::Case;
use gridstep_games::GameId::{self, Pinball, Snake};
use gridstep_games::pinball::{Cell, Layout};
use gridstep_games::snake::route::{self, Measure, Route};
use gridstep_games::snake::{self, Setup};
use proptest::prelude::*;

use common::*;

fn endless() -> Budget<'static> {
    Budget::new(&|| 0.0, 1.0)
}

/// Calls `use_it` with a budget that is spent once its clock has been read this many times.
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
        return Case::Pinball(layout.clone()).answer().unwrap() as u32;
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
    let eating = Puzzle::new("eat-in-seconds", Case::Snake(scattered(6, 9, 1)), PuzzleTerms::default());
    let placing = Puzzle::new(
        "place-blocks",
        Case::empty(Pinball, 5),
        PuzzleTerms { blocks: vec![1, 2], ..PuzzleTerms::default() },
    );
    for puzzle in [eating, placing] {
        assert!(!with_glances(1, |budget| solve(&puzzle, budget)).unwrap().is_optimal);
        assert!(solve(&puzzle, endless()).unwrap().is_optimal);
    }
}

#[test]
fn verdicts_give_the_reason() {
    let judge = |puzzle: &Puzzle, text| {
        let verdict = verdict(&puzzle.attempt(case(puzzle.start.game(), text))).unwrap();
        assert_eq!(verdict.is_solved, verdict.reason.en.starts_with("Solved"));
        verdict.reason.en
    };
    let terms =
        PuzzleTerms { blocks: vec![3], locked: vec![Point::new(1, 1)], target: 3, ..PuzzleTerms::default() };
    let placing = Puzzle::new("place-blocks", case(Pinball, "0 0 0/0 0 0/0 0 5"), terms);
    assert_eq!(judge(&placing, "0 0 0/0 0 0/0 0 5"), "That scores 1. You need a higher score.");
    assert_eq!(judge(&placing, "0 0 3/0 0 0/0 0 5"), "Solved: a score of 3.");
    assert_eq!(
        judge(&placing, "0 3 3/0 0 0/0 0 5"),
        "You have no more blocks of this kind. To move one, erase it first."
    );
    assert_eq!(judge(&placing, "3 0 0/0 0 0/0 0 5"), "The cell (1, 1) is locked.");
    assert_eq!(judge(&placing, "0 0 3/0 0 0/0 0 0"), "The cell (3, 3) is locked.");

    let eating = Puzzle::new(
        "eat-in-seconds",
        case(Snake, "3/1/2 2/0"),
        PuzzleTerms { target: 2, ..PuzzleTerms::default() },
    );
    assert_eq!(judge(&eating, "3/1/2 2/0"), "The snake crashes with 1 apple left.");
    assert_eq!(
        judge(&eating, "3/1/2 2/2/2 D/3 D"),
        "The snake eats every apple, but it needs 4 seconds, which is over the limit."
    );
    assert_eq!(judge(&eating, "3/1/2 2/1/1 D"), "Solved: 2 seconds.");
    assert_eq!(judge(&eating, "3/1/1 2/0"), "This puzzle does not allow that change to the board.");
}

#[test]
fn a_puzzle_is_posed_with_only_the_terms_that_concern_it() {
    let locked = vec![Point::new(1, 1), Point::new(2, 2), Point::new(9, 9)];
    let terms = PuzzleTerms {
        target: 4,
        answer: None,
        blocks: vec![1],
        locked,
        mistakes: 0.into(),
        par: 9,
        is_par_optimal: true,
    };
    let typed_puzzle = |goal, case| create(goal, &case, terms.clone());
    let placing =
        PuzzleTerms { target: 4, blocks: vec![1], locked: vec![Point::new(1, 1)], ..PuzzleTerms::default() };
    assert_eq!(typed_puzzle("place-blocks", case(Pinball, "0 0/0 5")).unwrap().terms, placing);
    assert_eq!(typed_puzzle("best-launch", case(Pinball, "0 0/0 5")).unwrap().terms, PuzzleTerms::default());
    assert_eq!(
        typed_puzzle("eat-in-turns", case(Snake, "3/1/2 2/1/1 D")).unwrap().start,
        case(Snake, "3/1/2 2/0")
    );
    assert_eq!(typed_puzzle("best-launch", case(Snake, "3/0/0")), None);
}

#[test]
fn only_a_puzzle_that_is_open_and_solvable_is_fit_to_share() {
    let vetted = |goal, case, target: Option<u32>, glances| {
        let mut puzzle =
            Puzzle::new(goal, case, PuzzleTerms { target: target.unwrap_or(0), ..PuzzleTerms::default() });
        (
            with_glances(glances, |budget| verify(&mut puzzle, target.is_none(), budget)),
            puzzle.terms.target,
            puzzle.terms.par,
        )
    };
    let (corner, plenty) = (|| case(Snake, "3/1/3 3/0"), u32::MAX);
    assert_eq!(vetted("eat-in-seconds", corner(), None, plenty), (Solvability::Solvable, 4, 4));
    assert_eq!(vetted("eat-in-seconds", corner(), Some(6), plenty), (Solvability::Solvable, 6, 4));
    assert_eq!(vetted("eat-in-seconds", corner(), Some(3), plenty), (Solvability::Impossible, 3, 4));
    assert_eq!(vetted("eat-in-seconds", corner(), Some(3), 0).0, Solvability::NotFound);
    assert_eq!(vetted("eat-in-seconds", case(Snake, "3/1/1 3/0"), None, plenty).0, Solvability::Trivial);
    assert_eq!(vetted("best-launch", case(Pinball, "5 5/5 5"), None, plenty).0, Solvability::Impossible);
    let half_pair = Layout::new(2, vec![Cell::Wormhole6]).into();
    assert_eq!(vetted("best-launch", half_pair, None, plenty).0, Solvability::Unplayable);
}

#[test]
fn a_games_goals_differ_in_id_and_code() {
    for goals in GameId::ALL.map(goals) {
        for (index, goal) in goals.iter().enumerate() {
            assert!(
                goals[..index].iter().all(|other| other.id != goal.id && other.code != goal.code),
                "{goal:?}"
            );
        }
    }
}

#[test]
fn every_mistake_that_needs_no_second_case_can_be_exposed() {
    for (game, mistake) in
        every_mistake().filter(|&(game, mistake)| !gridstep_games::mistakes::is_carried(game, mistake))
    {
        let puzzle = Puzzle::new(
            "expose",
            Case::empty(game, 5),
            PuzzleTerms { mistakes: mistake.into(), ..PuzzleTerms::default() },
        );
        assert!(solve(&puzzle, endless()).unwrap().is_solved);
    }
}

#[test]
fn invented_puzzles_are_open_and_solvable_and_travel_in_links() {
    for (game, difficulty) in GameId::ALL.into_iter().flat_map(|game| [0, 1, 2].map(|level| (game, level))) {
        for seed in 0..if game.declaration().is_some() { 1 } else { 4 } {
            // A search through changes of cells takes all the time that it is given.
            let glances = if game.declaration().is_some() { 200_000 } else { u32::MAX };
            let puzzle = with_glances(glances, |budget| generate(game, difficulty, seed, budget));
            let puzzle = puzzle.unwrap_or_else(|| panic!("{game:?} {difficulty} {seed}"));
            let solving = solve(&puzzle, endless()).unwrap();
            assert!(
                solving.is_solved
                    && !solving.hints.is_empty()
                    && !verdict(&puzzle.document()).unwrap().is_solved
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
        let puzzle = Puzzle::new("place-blocks", start, PuzzleTerms { blocks, target, locked: vec![Point::new(1, 2)], ..PuzzleTerms::default() });
        let solving = solve(&puzzle, endless()).unwrap();
        prop_assert_eq!((solving.value, solving.is_optimal, solving.is_solved), (highest, true, highest >= target));
    }
}
