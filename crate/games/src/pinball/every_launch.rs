//! The plain solver: play every launch to its end.
//!
//! There are up to 4N² launches of up to 4N² steps each, so this is O(N⁴) at worst. It is the method
//! that students write, and the oracle that the faster solvers are tested against.

use gridstep_core::Launch;
use gridstep_core::scores::Scores;

use super::{Ball, Board, Cell};

pub fn solve(board: &Board) -> Scores {
    let mut scores = Scores::new(board.size());
    for launch in board.states_on(Cell::Empty) {
        scores.set(launch, play(board, launch).score);
    }
    scores
}

pub struct LaunchResult {
    pub score: u32,
    pub steps: u32,
}

pub fn play(board: &Board, launch: Launch) -> LaunchResult {
    let mut ball = Ball::new(launch);
    let mut steps = 0;
    while !ball.is_over {
        board.step(&mut ball);
        steps += 1;
    }
    LaunchResult { score: ball.score, steps }
}
