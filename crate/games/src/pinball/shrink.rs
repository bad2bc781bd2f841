//! Smaller versions of a board.

use std::ops::Range;

use gridstep_core::Point;
use gridstep_core::traits::{Shrinking, chunks};

use super::{Cell, Layout};

impl Shrinking for Layout {
    /// A range of the board's pieces to remove, counted row by row.
    type Cut = Range<usize>;

    /// The problem does not say what the answer is when there is no launch.
    fn judge_could_give(&self) -> bool {
        self.cells().contains(&Cell::Empty)
    }

    fn without_lines(&self, start: Point, count: u16) -> Option<Self> {
        let is_kept = |at: &Point| {
            !(start.row..start.row + count).contains(&at.row)
                && !(start.column..start.column + count).contains(&at.column)
        };
        let left = self.filled(Point::all(self.size()).filter(|at| !is_kept(at)), Cell::Empty);
        Some(Self::new(
            self.size() - count,
            Point::all(self.size()).filter(is_kept).map(|at| left[at]).collect(),
        ))
    }

    fn cuts(&self) -> Vec<Range<usize>> {
        chunks(pieces(self).count()).collect()
    }

    fn cut(&self, range: &Range<usize>) -> Option<Self> {
        Some(self.filled(pieces(self).take(range.end).skip(range.start), Cell::Empty))
    }
}

fn pieces(layout: &Layout) -> impl Iterator<Item = Point> {
    Point::all(layout.size()).filter(|&at| layout[at] != Cell::Empty)
}
