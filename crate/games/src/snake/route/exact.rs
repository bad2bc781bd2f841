//! A* over whole states: the body, its direction and the apples left.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use gridstep_core::budget::Budget;
use gridstep_core::{Play, Point};

use super::{History, Measure};
use crate::snake::{Setup, Snake, Turn};

/// The search gives up rather than hold more states than this, about 100 MB.
const MAX_STATES: usize = 300_000;
/// A state stores each cell as one byte, so the board may have at most 256 cells.
const MAX_EXACT_SIZE: u16 = 16;
/// Reading the clock is slow in a browser, so it is read only once for about this many states.
const CLOCK_INTERVAL: usize = 256;

/// `Some(Some(turns))` is the best route, `Some(None)` a proof that none costs less than `bound`, and
/// `None` a search that was too large to finish.
pub fn better_than(setup: &Setup, measure: Measure, bound: u32, budget: Budget) -> Option<Option<Vec<Turn>>> {
    if setup.size() > MAX_EXACT_SIZE {
        return None;
    }
    let mut history = History::default();
    let mut states = vec![Some((Snake::new(&setup.with_turns([])), None, 0))];
    let mut queue = BinaryHeap::from([(Reverse(0), 0)]);
    let mut done = HashSet::new();
    while let Some((_, index)) = queue.pop() {
        if states.len() > MAX_STATES || index % CLOCK_INTERVAL == 0 && budget.is_spent() {
            return None;
        }
        let (snake, last, cost): (Snake, _, u32) = states[index].take()?;
        let apples: Vec<Point> =
            setup.apples().iter().copied().filter(|&apple| snake.has_apple_at(apple)).collect();
        if apples.is_empty() {
            return Some(Some(history.turns(last)));
        }
        // The start differs from a later return to it, since only the first move allows no turn.
        let cells: Vec<u8> =
            snake.body().iter().chain(&apples).map(|at| at.index(setup.size()) as u8).collect();
        if !done.insert((cells, apples.len(), snake.direction(), snake.second() == 0)) {
            continue;
        }
        for direction in snake.choices() {
            let mut next = snake.clone();
            let turn = next.face(direction);
            next.step();
            let cost = cost + u32::from(measure == Measure::Seconds || turn.is_some());
            let estimate =
                cost + if measure == Measure::Seconds { spanning_length(next.head(), &apples) } else { 0 };
            if !next.is_over() && estimate < bound {
                queue.push((Reverse(estimate), states.len()));
                states.push(Some((next, history.extend(last, turn), cost)));
            }
        }
    }
    Some(None)
}

/// A lower bound on the seconds still needed: the way to the nearest apple, plus a minimum spanning
/// tree of the apples. It falls by at most 1 a move, so a state is first reached at its least cost.
fn spanning_length(head: Point, apples: &[Point]) -> u32 {
    let mut length = apples.iter().map(|apple| apple.distance(head)).min().unwrap_or(0);
    let mut outside: Vec<(u32, Point)> =
        apples.iter().map(|&apple| (apple.distance(apples[0]), apple)).collect();
    while let Some(nearest) = (0..outside.len()).min_by_key(|&index| outside[index].0) {
        let (distance, joined) = outside.swap_remove(nearest);
        length += distance;
        outside.iter_mut().for_each(|(distance, apple)| *distance = apple.distance(joined).min(*distance));
    }
    length
}
