//! What a mistaken program remembers of earlier launches, in the hope of playing less.

use gridstep_core::grid::Grid;
use gridstep_core::{Direction, Point};

pub struct Memory {
    /// For each way into a cell, one more than the highest score that a ball has come with.
    scores: Grid<[u32; 4]>,
    /// A ball with a higher score than any before it may go on.
    compares_scores: bool,
    /// Such a program works the way back out from the way there, and so consults its table only until then.
    pub is_on_way_back: bool,
}

impl Memory {
    pub fn new(size: u16, compares_scores: bool) -> Self {
        Self { scores: Grid::new(size, [0; 4]), compares_scores, is_on_way_back: false }
    }

    /// Notes a ball that comes to a cell. Returns whether it is given up there.
    pub fn knows(&mut self, at: Point, direction: Direction, score: u32) -> bool {
        if self.is_on_way_back {
            return false;
        }
        let known = &mut self.scores[at][direction as usize];
        let is_known = *known > if self.compares_scores { score } else { 0 };
        *known = (*known).max(score + 1);
        is_known
    }
}
