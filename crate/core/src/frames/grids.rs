//! The values of a board and its layers in one frame.

use super::Change;
use crate::{Point, Size};

/// The board's values row by row, followed by those of each layer. A layer is a further array of the board's size that
/// a solution fills in, such as its distances. Layers start as zeros.
pub struct Grids {
    pub size: Size,
    pub values: Vec<i32>,
}

impl Grids {
    pub fn new(size: Size, board: &[i16], layer_count: usize) -> Self {
        let mut values = vec![0; size.area() * (1 + layer_count)];
        values.iter_mut().zip(board).for_each(|(value, &cell)| *value = cell.into());
        Self { size, values }
    }

    /// Returns the index of a cell of a layer, or of the board if `layer` is `None`.
    pub fn index(&self, layer: Option<usize>, at: Point) -> usize {
        layer.map_or(0, |layer| layer + 1) * self.size.area() + at.index(self.size)
    }

    /// The inverse of [`Grids::index`].
    pub fn locate(&self, index: usize) -> (Option<usize>, Point) {
        ((index / self.size.area()).checked_sub(1), Point::from_index(index % self.size.area(), self.size))
    }

    pub fn apply(&mut self, changes: &[Change]) {
        changes.iter().for_each(|change| self.values[change.index as usize] += change.difference);
    }
}
