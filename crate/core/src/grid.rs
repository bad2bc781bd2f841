//! Points, directions and a square grid, shared by all games.
//!
//! Rows and columns count from 1, as the judges do. That leaves rows and columns 0 and N + 1 for a
//! ring of sentinel cells round the board, so that a step needs no test for the edge.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Point {
    pub row: u16,
    pub column: u16,
}

impl Point {
    pub const fn new(row: u16, column: u16) -> Self {
        Self { row, column }
    }

    /// The point at `index` when a board is read row by row.
    pub fn from_index(index: usize, size: u16) -> Self {
        let size = usize::from(size);
        Self::new((index / size + 1) as u16, (index % size + 1) as u16)
    }

    /// The inverse of [`Point::from_index`], for a point on the board.
    pub fn index(self, size: u16) -> usize {
        usize::from(self.row - 1) * usize::from(size) + usize::from(self.column - 1)
    }

    /// Every point of a board, row by row.
    pub fn all(size: u16) -> impl Iterator<Item = Self> {
        (1..=size).flat_map(move |row| (1..=size).map(move |column| Self::new(row, column)))
    }

    pub fn is_on_board(self, size: u16) -> bool {
        (1..=size).contains(&self.row) && (1..=size).contains(&self.column)
    }

    #[inline]
    pub fn neighbour(self, direction: Direction) -> Self {
        self.ahead(direction, 1)
    }

    #[inline]
    fn ahead(self, direction: Direction, cells: i16) -> Self {
        let (down, right) = direction.offset();
        Self::new(self.row.wrapping_add_signed(down * cells), self.column.wrapping_add_signed(right * cells))
    }

    /// Row and column, as a program prints them.
    pub fn values(self) -> [i32; 2] {
        [self.row.into(), self.column.into()]
    }

    /// The number of moves to `other` on an empty board.
    pub fn distance(self, other: Self) -> u32 {
        u32::from(self.row.abs_diff(other.row)) + u32::from(self.column.abs_diff(other.column))
    }

    /// The cells of a straight stroke to `end`, both ends included, each touching the one before.
    pub fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let steps = i64::from(self.row.abs_diff(end.row).max(self.column.abs_diff(end.column)));
        let between = move |from: u16, to: u16, step: i64| {
            let weighted = i64::from(from) * (steps - step) + i64::from(to) * step;
            (weighted + steps / 2).checked_div(steps).map_or(from, |value| value as u16)
        };
        (0..=steps).map(move |step| {
            Self::new(between(self.row, end.row, step), between(self.column, end.column, step))
        })
    }
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "({}, {})", self.row, self.column)
    }
}

/// A cell and a direction. It says where a game starts, and the solvers also use it for a piece's state between moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Launch {
    pub at: Point,
    pub direction: Direction,
}

impl Launch {
    pub fn all_from(at: Point) -> [Self; 4] {
        Direction::ALL.map(|direction| Self { at, direction })
    }
}

/// The directions are listed clockwise, so that a right turn adds one to the index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Direction {
    Right,
    Down,
    Left,
    Up,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// The change of row and of column in one move.
    #[inline]
    const fn offset(self) -> (i16, i16) {
        const OFFSETS: [(i16, i16); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
        OFFSETS[self as usize]
    }

    pub const fn phrase(self) -> Phrase {
        match self {
            Self::Right => Phrase::new("right", "오른쪽"),
            Self::Down => Phrase::new("down", "아래쪽"),
            Self::Left => Phrase::new("left", "왼쪽"),
            Self::Up => Phrase::new("up", "위쪽"),
        }
    }

    pub const fn arrow(self) -> &'static str {
        [">", "v", "<", "^"][self as usize]
    }

    /// The arrow for use in a sentence. A board drawn in ASCII uses [`Self::arrow`].
    pub const fn symbol(self) -> char {
        ['→', '↓', '←', '↑'][self as usize]
    }

    pub const fn reversed(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub const fn turned(self, side: Side) -> Self {
        match side {
            Side::Right => Self::ALL[(self as usize + 1) % 4],
            Side::Left => Self::ALL[(self as usize + 3) % 4],
        }
    }

    /// The quarter turn that leads to `target`, if there is one.
    pub fn side_towards(self, target: Self) -> Option<Side> {
        [Side::Left, Side::Right].into_iter().find(|&side| self.turned(side) == target)
    }
}

/// A quarter turn, as the piece sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    pub const fn phrase(self) -> Phrase {
        match self {
            Self::Left => Phrase::new("left", "왼쪽"),
            Self::Right => Phrase::new("right", "오른쪽"),
        }
    }

    /// The judge's letter for this turn.
    pub const fn letter(self) -> char {
        match self {
            Self::Left => 'L',
            Self::Right => 'D',
        }
    }
}

/// A value for each cell of a board and of the ring round it, in one flat array.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    width: usize,
    values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn new(size: u16, fill: T) -> Self {
        let width = usize::from(size) + 2;
        Self { width, values: vec![fill; width * width] }
    }

    /// A grid with `cells`, given row by row, inside a ring of `ring`.
    pub fn ringed(size: u16, cells: &[T], ring: T) -> Self {
        let mut grid = Self::new(size, ring);
        let rows = grid.values.chunks_mut(grid.width).skip(1);
        for (row, cells) in rows.zip(cells.chunks(usize::from(size))) {
            row[1..=cells.len()].copy_from_slice(cells);
        }
        grid
    }

    pub fn size(&self) -> u16 {
        (self.width - 2) as u16
    }

    /// Returns the first cell ahead of `from` whose value is wanted. The ring's value must be wanted, so that the
    /// search ends.
    #[inline]
    pub fn first_ahead(
        &self,
        from: Point,
        direction: Direction,
        is_wanted: impl Fn(T) -> bool,
    ) -> (Point, T) {
        let (down, right) = direction.offset();
        let stride = isize::from(down) * self.width as isize + isize::from(right);
        let (mut index, mut cells) = (usize::from(from.row) * self.width + usize::from(from.column), 0);
        loop {
            (index, cells) = (index.wrapping_add_signed(stride), cells + 1);
            if is_wanted(self.values[index]) {
                return (from.ahead(direction, cells), self.values[index]);
            }
        }
    }

    /// The rows of the board, without the ring.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.width).skip(1).take(self.width - 2).map(|row| &row[1..row.len() - 1])
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    fn index(&self, point: Point) -> &T {
        &self.values[usize::from(point.row) * self.width + usize::from(point.column)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    fn index_mut(&mut self, point: Point) -> &mut T {
        &mut self.values[usize::from(point.row) * self.width + usize::from(point.column)]
    }
}

/// A set of cells, ring included. It takes one bit for each cell, so it is cheap to create even for a huge board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PointSet {
    width: usize,
    words: Vec<u64>,
}

impl PointSet {
    pub fn new(size: u16) -> Self {
        let width = usize::from(size) + 2;
        Self { width, words: vec![0; (width * width).div_ceil(64)] }
    }

    pub fn of(size: u16, points: impl IntoIterator<Item = Point>) -> Self {
        let mut set = Self::new(size);
        for point in points {
            set.insert(point);
        }
        set
    }

    fn locate(&self, point: Point) -> (usize, u64) {
        let index = usize::from(point.row) * self.width + usize::from(point.column);
        (index / 64, 1 << (index % 64))
    }

    pub fn contains(&self, point: Point) -> bool {
        let (word, bit) = self.locate(point);
        self.words[word] & bit != 0
    }

    /// Returns whether the point is new to the set.
    pub fn insert(&mut self, point: Point) -> bool {
        let (word, bit) = self.locate(point);
        let new = self.words[word] & bit == 0;
        self.words[word] |= bit;
        new
    }

    /// Returns whether the point was in the set.
    pub fn remove(&mut self, point: Point) -> bool {
        let (word, bit) = self.locate(point);
        let present = self.words[word] & bit != 0;
        self.words[word] &= !bit;
        present
    }
}
