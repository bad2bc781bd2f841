//! The "visited" table of a mistaken program that tries to save time by skipping states that earlier launches reached.

use gridstep_core::grid::Grid;
use gridstep_core::{Direction, Point};

pub struct Memory {
    /// For each cell and direction, 0 if no ball has come this way, and else the highest score so far plus 1.
    scores: Grid<[u32; 4]>,
    /// A ball with a higher score than any before it may go on.
    compares_scores: bool,
    /// Once the ball has been reversed, such a program computes the way back, and no longer looks at its table.
    pub is_on_way_back: bool,
}

impl Memory {
    pub fn new(size: u16, compares_scores: bool) -> Self {
        Self { scores: Grid::new(size, [0; 4]), compares_scores, is_on_way_back: false }
    }

    /// Records that a ball has entered a cell. Returns whether the program stops the launch there.
    pub fn visit(&mut self, at: Point, direction: Direction, score: u32) -> bool {
        if self.is_on_way_back {
            return false;
        }
        let known = &mut self.scores[at][direction as usize];
        let is_known = *known > if self.compares_scores { score } else { 0 };
        *known = (*known).max(score + 1);
        is_known
    }
}
