//! The two solvers as lists of walks with their cost in steps, so that they can be watched and compared.

use super::{Ball, Board, Cell, Launch, every_launch, orbits};
use crate::game::{Events, Frame};
use crate::{Game, Point};

/// One walk of a solver, and the launches that it scores.
pub struct Walk {
    pub start: Launch,
    pub steps: u32,
    pub launches: Vec<Launch>,
}

pub fn by_launch(board: &Board) -> Vec<Walk> {
    let walk = |start| Walk { start, steps: every_launch::play(board, start).steps, launches: vec![start] };
    board.states_on(Cell::Empty).map(walk).collect()
}

pub fn by_orbit(board: &Board) -> Vec<Walk> {
    let mut walks = Vec::new();
    orbits::solve_watched(board, |orbit| {
        let launches = orbit.visits.iter().map(|&(launch, _)| launch).collect();
        walks.push(Walk { start: orbit.start, steps: orbit.steps, launches });
    });
    walks
}

pub fn steps(walks: &[Walk]) -> u64 {
    walks.iter().map(|walk| u64::from(walk.steps)).sum()
}

/// A whole orbit as a game: the ball does not stop on its first cell until it has its first direction too.
pub struct Lap {
    board: Board,
    start: Launch,
    ball: Ball,
}

impl Lap {
    pub fn new(board: Board, start: Launch) -> Self {
        // No ball ever reaches a corner of the ring.
        Self { board, start, ball: Ball { launched_at: Point::new(0, 0), ..Ball::new(start) } }
    }
}

impl Game for Lap {
    fn step(&mut self) -> Events {
        let events = self.board.step(&mut self.ball);
        self.ball.is_over |= self.start == Launch { at: self.ball.at, direction: self.ball.direction };
        events
    }

    fn frame(&self) -> Frame {
        self.ball.frame()
    }
}
