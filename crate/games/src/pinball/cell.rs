//! The twelve kinds of cell, and the table of what each does to the ball's direction.

use gridstep_core::Direction::{self, Down, Left, Right, Up};

/// The values are those of the judge's input. A triangle is named for the corner that it fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(i8)]
pub enum Cell {
    BlackHole = -1,
    Empty = 0,
    /// ◣
    LowerLeft = 1,
    /// ◤
    UpperLeft = 2,
    /// ◥
    UpperRight = 3,
    /// ◢
    LowerRight = 4,
    /// ■
    Square = 5,
    Wormhole6 = 6,
    Wormhole7 = 7,
    Wormhole8 = 8,
    Wormhole9 = 9,
    Wormhole10 = 10,
}

use Cell::*;

impl Cell {
    pub const BLOCKS: [Self; 5] = [LowerLeft, UpperLeft, UpperRight, LowerRight, Square];
    pub const WORMHOLES: [Self; 5] = [Wormhole6, Wormhole7, Wormhole8, Wormhole9, Wormhole10];

    pub const fn from_value(value: i32) -> Option<Self> {
        Some(match value {
            -1 => BlackHole,
            0 => Empty,
            1 => LowerLeft,
            2 => UpperLeft,
            3 => UpperRight,
            4 => LowerRight,
            5 => Square,
            6 => Wormhole6,
            7 => Wormhole7,
            8 => Wormhole8,
            9 => Wormhole9,
            10 => Wormhole10,
            _ => return None,
        })
    }

    pub const fn value(self) -> i8 {
        self as i8
    }

    pub const fn is_block(self) -> bool {
        matches!(self, LowerLeft | UpperLeft | UpperRight | LowerRight | Square)
    }

    pub const fn is_wormhole(self) -> bool {
        self.value() >= Wormhole6.value()
    }

    /// The direction in which a ball leaves this cell.
    #[inline]
    pub const fn deflect(self, moving: Direction) -> Direction {
        // The rule is worked out at compile time for every cell and direction. A table look-up has no branch to
        // mispredict.
        const TABLE: [[Direction; 4]; 12] = {
            let (mut table, mut index) = ([[Right; 4]; 12], 0);
            while let Some(cell) = Cell::from_value(index as i32 / 4 - 1) {
                table[index / 4][index % 4] = cell.rule(Direction::ALL[index % 4]);
                index += 1;
            }
            table
        };
        TABLE[(self.value() + 1) as usize][moving as usize]
    }

    const fn rule(self, moving: Direction) -> Direction {
        match (self, moving) {
            (LowerLeft, Down) => Right,
            (LowerLeft, Left) => Up,
            (UpperLeft, Up) => Right,
            (UpperLeft, Left) => Down,
            (UpperRight, Up) => Left,
            (UpperRight, Right) => Down,
            (LowerRight, Down) => Left,
            (LowerRight, Right) => Up,
            _ if self.is_block() => moving.reversed(),
            _ => moving,
        }
    }
}
