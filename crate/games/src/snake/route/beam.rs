//! Beam search: of all routes of the same cost, only the most promising few are followed.
//!
//! A layer is one second, or one straight run when turns are what counts.

use std::collections::HashSet;

use gridstep_core::budget::Budget;
use gridstep_core::{Direction, Play, Point};

use super::{History, Measure};
use crate::snake::{Setup, Snake, Turn};

/// The beam is narrowed until it holds no more board cells than this, and looks at no more apples.
const MAX_CELLS: usize = 50_000_000;
const MAX_APPLES: usize = 2_000;

struct Candidate {
    /// Lower is better: apples left, then how far the next is, then the second.
    promise: (usize, u32, u32),
    parent: usize,
    direction: Direction,
    moves: u32,
    /// Head and tail, to keep near copies out of the beam.
    ends: (Point, Option<Point>),
}

pub fn turns(setup: &Setup, measure: Measure, width: usize, budget: Budget) -> Option<Vec<Turn>> {
    let area = usize::from(setup.size()).pow(2);
    if setup.apples().len() > MAX_APPLES || width * area > MAX_CELLS {
        return None;
    }
    let mut history = History::default();
    let mut beam = vec![(Snake::new(&setup.with_turns([])), None)];
    // The sweep is never longer than the board has cells.
    for _ in 0..area {
        if let Some(&(_, last)) = beam.first().filter(|(snake, _)| snake.body().len() > setup.apples().len())
        {
            return Some(history.turns(last));
        }
        let mut candidates = Vec::new();
        for (parent, (snake, _)) in beam.iter().enumerate() {
            if parent % 64 == 0 && budget.is_spent() {
                return None;
            }
            expand(setup, snake, parent, measure, &mut candidates);
        }
        candidates.sort_unstable_by_key(|candidate| candidate.promise);
        let mut seen = HashSet::new();
        let distinct =
            candidates.into_iter().filter(|each| seen.insert((each.ends, each.direction, each.promise.0)));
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
            let promise = (setup.apples().len() + 1 - snake.body().len(), distance, snake.second());
            candidates.push(Candidate {
                promise,
                parent,
                direction,
                moves,
                ends: (head, snake.body().back().copied()),
            });
        }
    }
}
