//! Beam search: of all routes of the same cost, only the most promising few are followed.
//!
//! Each layer of the search adds one second to the routes. When turns are counted, it adds one straight run.

use std::collections::HashSet;

use gridstep_core::budget::Budget;
use gridstep_core::{Direction, Play, Point};

use super::{History, Measure};
use crate::snake::{Setup, Snake, Turn};

/// The search is skipped if the boards in the beam would hold more cells than this, which bounds its memory.
const MAX_CELLS: usize = 50_000_000;
/// Each candidate looks at every apple, so the search is skipped if there are more than this.
const MAX_APPLES: usize = 2_000;
/// Reading the clock is slow in a browser, so it is read only once for this many routes.
const CLOCK_INTERVAL: usize = 64;

/// How promising a partial route is. The fields are compared in this order, and lower is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    apples_left: usize,
    distance_to_apple: u32,
    second: u32,
}

struct Candidate {
    rank: Rank,
    parent: usize,
    direction: Direction,
    moves: u32,
    /// The head and the tail. Routes that share both are nearly the same, so the beam keeps only one of them.
    ends: (Point, Option<Point>),
}

pub fn turns(setup: &Setup, measure: Measure, width: usize, budget: Budget) -> Option<Vec<Turn>> {
    let area = usize::from(setup.size()).pow(2);
    if setup.apples().len() > MAX_APPLES || width * area > MAX_CELLS {
        return None;
    }
    let mut history = History::default();
    let mut beam = vec![(Snake::new(&setup.with_turns([])), None)];
    // The route from `sweep` has at most one move for each cell, so a longer route is of no use.
    for _ in 0..area {
        if let Some(&(_, last)) = beam.first().filter(|(snake, _)| snake.body().len() > setup.apples().len())
        {
            return Some(history.turns(last));
        }
        let mut candidates = Vec::new();
        for (parent, (snake, _)) in beam.iter().enumerate() {
            if parent % CLOCK_INTERVAL == 0 && budget.is_spent() {
                return None;
            }
            expand(setup, snake, parent, measure, &mut candidates);
        }
        candidates.sort_unstable_by_key(|candidate| candidate.rank);
        let mut seen = HashSet::new();
        let distinct = candidates
            .into_iter()
            .filter(|each| seen.insert((each.ends, each.direction, each.rank.apples_left)));
        let follow = |Candidate { parent, direction, moves, .. }| {
            let (mut snake, last) = beam[parent].clone();
            let last = history.extend(last, snake.face(direction));
            for _ in 0..moves {
                snake.step();
            }
            (snake, last)
        };
        beam = distinct.take(width).map(follow).collect();
    }
    None
}

fn expand(setup: &Setup, from: &Snake, parent: usize, measure: Measure, candidates: &mut Vec<Candidate>) {
    let apples: Vec<Point> =
        setup.apples().iter().copied().filter(|&apple| from.has_apple_at(apple)).collect();
    let by_turn = measure == Measure::Turns;
    for direction in from.choices().filter(|&way| !by_turn || way != from.direction() || from.second() == 0) {
        let mut snake = from.clone();
        snake.face(direction);
        for moves in 1..=if by_turn { setup.size().into() } else { 1 } {
            snake.step();
            if snake.is_over() {
                break;
            }
            let head = snake.head();
            let left = apples.iter().filter(|&&apple| snake.has_apple_at(apple));
            let is_across = |apple: &&Point| match direction {
                Direction::Left | Direction::Right => apple.column == head.column,
                Direction::Up | Direction::Down => apple.row == head.row,
            };
            // After a run the snake must turn, so what counts is the apples in line with that turn.
            let distance = match measure {
                Measure::Seconds => left.map(|apple| apple.distance(head)).min().unwrap_or(0),
                Measure::Turns => u32::MAX - left.filter(is_across).count() as u32,
            };
            let apples_left = setup.apples().len() + 1 - snake.body().len();
            let rank = Rank { apples_left, distance_to_apple: distance, second: snake.second() };
            candidates.push(Candidate {
                rank,
                parent,
                direction,
                moves,
                ends: (head, snake.body().back().copied()),
            });
        }
    }
}
