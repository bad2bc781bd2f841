//! Points, directions and a rectangular grid, shared by all games.
//!
//! Rows and columns count from 1, as the judges do. That leaves row and column 0, and one past the last, for a
//! ring of sentinel cells round the board, so that a step needs no test for the edge.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::Phrase;

/// The rows and columns of a board. A single number converts to a square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Size {
    pub rows: u16,
    pub columns: u16,
}

impl Size {
    pub const fn new(rows: u16, columns: u16) -> Self {
        Self { rows, columns }
    }

    pub fn area(self) -> usize {
        usize::from(self.rows) * usize::from(self.columns)
    }

    pub fn bottom_right(self) -> Point {
        Point::new(self.rows, self.columns)
    }

    pub fn longer_side(self) -> u16 {
        self.rows.max(self.columns)
    }
}

impl From<u16> for Size {
    fn from(side: u16) -> Self {
        Self::new(side, side)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}×{}", self.rows, self.columns)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Point {
    pub row: u16,
    pub column: u16,
}

impl Point {
    pub const TOP_LEFT: Self = Self::new(1, 1);

    pub const fn new(row: u16, column: u16) -> Self {
        Self { row, column }
    }

    /// The point at `index` when a board is read row by row.
    pub fn from_index(index: usize, size: impl Into<Size>) -> Self {
        let columns = usize::from(size.into().columns);
        Self::new((index / columns + 1) as u16, (index % columns + 1) as u16)
    }

    /// The inverse of [`Point::from_index`], for a point on the board.
    pub fn index(self, size: impl Into<Size>) -> usize {
        usize::from(self.row - 1) * usize::from(size.into().columns) + usize::from(self.column - 1)
    }

    /// Every point of a board, row by row.
    pub fn all(size: impl Into<Size>) -> impl Iterator<Item = Self> {
        let Size { rows, columns } = size.into();
        (1..=rows).flat_map(move |row| (1..=columns).map(move |column| Self::new(row, column)))
    }

    pub fn is_on_board(self, size: impl Into<Size>) -> bool {
        let Size { rows, columns } = size.into();
        (1..=rows).contains(&self.row) && (1..=columns).contains(&self.column)
    }

    /// The four cells that share a side with this one.
    #[inline]
    pub fn neighbours(self) -> [Self; 4] {
        Direction::ALL.map(|direction| self.neighbour(direction))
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
}

/// A value for each cell of a board and of the ring round it, in one flat array.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    width: usize,
    values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn new(size: impl Into<Size>, fill: T) -> Self {
        let Size { rows, columns } = size.into();
        let width = usize::from(columns) + 2;
        Self { width, values: vec![fill; width * (usize::from(rows) + 2)] }
    }

    /// A grid with `cells`, given row by row, inside a ring of `ring`.
    pub fn ringed(size: impl Into<Size>, cells: &[T], ring: T) -> Self {
        let mut grid = Self::new(size, ring);
        let columns = grid.width - 2;
        for (row, cells) in grid.rows_mut().zip(cells.chunks(columns)) {
            row[..cells.len()].copy_from_slice(cells);
        }
        grid
    }

    pub fn size(&self) -> Size {
        Size::new((self.values.len() / self.width - 2) as u16, (self.width - 2) as u16)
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
        let inner = &self.values[self.width..self.values.len() - self.width];
        inner.chunks(self.width).map(|row| &row[1..row.len() - 1])
    }

    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [T]> {
        let (width, length) = (self.width, self.values.len());
        self.values[width..length - width].chunks_mut(width).map(move |row| &mut row[1..width - 1])
    }

    /// Returns a grid with each value converted, those of the ring too.
    pub fn map<Other>(&self, convert: impl Fn(T) -> Other) -> Grid<Other> {
        Grid { width: self.width, values: self.values.iter().copied().map(convert).collect() }
    }

    /// Returns a grid in which each cell's new value comes from its old one and those of its four neighbours, all at
    /// once. It works on whole rows, which lets the compiler handle several cells in one instruction.
    #[inline]
    pub fn map_with_neighbours(&self, rule: impl Fn(T, [T; 4]) -> T) -> Self {
        let (mut next, width) = (self.clone(), self.width);
        for (new_row, above) in next.rows_mut().zip((0..).step_by(width)) {
            let part = |start: usize| &self.values[above + start..][..new_row.len()];
            let (up, left, here, right, down) =
                (part(1), part(width), part(width + 1), part(width + 2), part(2 * width + 1));
            for (column, cell) in new_row.iter_mut().enumerate() {
                *cell = rule(here[column], [right[column], down[column], left[column], up[column]]);
            }
        }
        next
    }

    /// Takes over the values of a grid of the same size.
    pub fn copy_from(&mut self, other: &Self) {
        self.values.copy_from_slice(&other.values);
    }

    /// The cells of the board that hold this value, row by row.
    pub fn find(&self, value: T) -> impl Iterator<Item = Point>
    where
        T: PartialEq,
    {
        // Every cell is written, and kept only if it fits. A branch could not be predicted on a random board.
        let (mut found, mut count) = (vec![Point::TOP_LEFT; self.count(value) + 1], 0);
        for (row, cells) in (1..).zip(self.rows()) {
            for (column, &cell) in (1..).zip(cells) {
                found[count] = Point::new(row, column);
                count += usize::from(cell == value);
            }
        }
        found.truncate(count);
        found.into_iter()
    }

    /// Counts the cells with this value, which the ring must not have.
    pub fn count(&self, value: T) -> usize
    where
        T: PartialEq,
    {
        self.values.iter().filter(|&&each| each == value).count()
    }

    /// The values of the board, row by row.
    pub fn cells(&self) -> impl Iterator<Item = T> {
        self.rows().flatten().copied()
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
