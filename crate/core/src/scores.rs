//! The score of every launch of a board.

use crate::grid::Grid;
use crate::{Direction, Launch, Point};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scores(Grid<[i32; 4]>);

/// Marks a cell and direction that is not a valid launch, or that has not been scored yet.
const NONE: i32 = -1;

impl Scores {
    pub fn new(size: u16) -> Self {
        Self(Grid::new(size, [NONE; 4]))
    }

    pub fn set(&mut self, launch: Launch, score: u32) {
        self.0[launch.at][launch.direction as usize] = score as i32;
    }

    pub fn get(&self, launch: Launch) -> Option<u32> {
        u32::try_from(self.0[launch.at][launch.direction as usize]).ok()
    }

    /// Returns the first launch, row by row, with the highest score, or `None` if no cell is empty.
    pub fn best(&self) -> Option<(Launch, u32)> {
        let (mut best, mut highest) = (None, NONE);
        for (row, cells) in (1..).zip(self.0.rows()) {
            for (index, &score) in cells.as_flattened().iter().enumerate() {
                if score > highest {
                    let at = Point::new(row, (index / 4 + 1) as u16);
                    best = Some((Launch { at, direction: Direction::ALL[index % 4] }, score as u32));
                    highest = score;
                }
            }
        }
        best
    }

    /// The judge's answer.
    pub fn answer(&self) -> u32 {
        self.best().map_or(0, |(_, score)| score)
    }

    /// Returns four scores for each cell, row by row, in the order of [`Direction::ALL`]. -1 means that there is no
    /// launch.
    pub fn to_flat(&self) -> Vec<i32> {
        let mut flat = Vec::with_capacity(4 * self.0.size().area());
        for row in self.0.rows() {
            flat.extend_from_slice(row.as_flattened());
        }
        flat
    }
}
