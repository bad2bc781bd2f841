//! A square of pinball cells as it is typed or drawn.

use std::ops::{Index, IndexMut};

use gridstep_core::Point;

use super::Cell;

/// Any square of cells. [`super::Board::new`] checks that it can be played.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    size: u16,
    cells: Vec<Cell>,
}

impl Layout {
    pub fn empty(size: u16) -> Self {
        Self::new(size, Vec::new())
    }

    /// `cells` are given row by row; those left out at the end are empty.
    pub fn new(size: u16, mut cells: Vec<Cell>) -> Self {
        cells.resize(usize::from(size).pow(2), Cell::Empty);
        Self { size, cells }
    }

    pub fn size(&self) -> u16 {
        self.size
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Where `cell` is, row by row.
    pub fn find(&self, cell: Cell) -> impl Iterator<Item = Point> {
        let found = self.cells.iter().enumerate().filter(move |&(_, &here)| here == cell);
        found.map(|(index, _)| Point::from_index(index, self.size))
    }
}

impl Index<Point> for Layout {
    type Output = Cell;

    fn index(&self, point: Point) -> &Cell {
        &self.cells[point.index(self.size)]
    }
}

impl IndexMut<Point> for Layout {
    fn index_mut(&mut self, point: Point) -> &mut Cell {
        &mut self.cells[point.index(self.size)]
    }
}
