//! The score of every launch in O(N²), by walking each orbit once.
//!
//! A move can be undone in exactly one way, so no two states (cell, direction) lead to the same one.
//! The states therefore fall into disjoint *orbits*: cycles, and chains from a black hole to a black
//! hole. A launch follows its orbit until its own cell next appears, or until the chain ends. With a
//! running score along the orbit, its score is the difference of two running scores.

use gridstep_core::grid::Grid;
use gridstep_core::scores::Scores;
use gridstep_core::{Direction, Launch, Point};

use super::{Board, Cell};

pub fn solve(board: &Board) -> Scores {
    solve_watched(board, |_| {})
}

/// Solves the board, showing each orbit to `watch` as it is walked.
pub fn solve_watched(board: &Board, mut watch: impl FnMut(&Orbit)) -> Scores {
    let mut scores = Scores::new(board.size());
    let mut orbit = Orbit::new(board.size());
    // Chains come first, each from its beginning. Every launch that is left then lies on a cycle.
    for start in board.states_on(Cell::BlackHole).chain(board.states_on(Cell::Empty)) {
        if scores.get(start).is_none() {
            orbit.walk(board, start);
            orbit.score_launches(|launch, score| scores.set(launch, score));
            watch(&orbit);
        }
    }
    scores
}

/// The orbit walked last. Its buffers are reused for the next.
pub struct Orbit {
    pub start: Launch,
    /// The launches on the orbit, in order, each with the running score on reaching it.
    pub visits: Vec<(Launch, u32)>,
    pub total: u32,
    pub steps: u32,
    pub is_cycle: bool,
    /// For each cell, the running score at its next appearance.
    next_seen: Grid<u32>,
}

impl Orbit {
    pub fn new(size: u16) -> Self {
        let start = Launch { at: Point::new(1, 1), direction: Direction::Right };
        Self { start, visits: Vec::new(), total: 0, steps: 0, is_cycle: false, next_seen: Grid::new(size, 0) }
    }

    /// Follows the ball from `start` until it is in that state again or falls into a black hole.
    pub fn walk(&mut self, board: &Board, start: Launch) {
        self.start = start;
        self.visits.clear();
        let (mut state, mut cell) = (start, board.cell(start.at));
        let (mut score, mut steps) = (0, 0);
        loop {
            if cell == Cell::Empty {
                self.visits.push((state, score));
            }
            let entered = state.at.neighbour(state.direction);
            cell = board.cell(entered);
            state = Launch { at: board.exit(entered), direction: cell.deflect(state.direction) };
            score += u32::from(cell.is_block());
            steps += 1;
            if cell == Cell::BlackHole || state == start {
                break;
            }
        }
        (self.total, self.steps, self.is_cycle) = (score, steps, cell != Cell::BlackHole);
    }

    /// Reports the score of every launch on the orbit.
    pub fn score_launches(&mut self, mut report: impl FnMut(Launch, u32)) {
        // After its last appearance a cell is next seen at its first, one lap later; in a chain, never.
        for &(launch, running) in self.visits.iter().rev() {
            self.next_seen[launch.at] = self.total + if self.is_cycle { running } else { 0 };
        }
        for &(launch, running) in self.visits.iter().rev() {
            report(launch, self.next_seen[launch.at] - running);
            self.next_seen[launch.at] = running;
        }
    }
}
