//! The declaration of an input: some lines of numbers, and then a grid.

use serde::Serialize;

use crate::item::{InputItem, ItemName};
use crate::limits::JudgeLimit;
use crate::{Direction, Size};

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Format {
    /// The numbers on each line above the grid. The board's size comes first.
    pub header: &'static [&'static [HeaderNumber]],
    /// The judge writes a row as digits without spaces. The reader takes both forms.
    #[serde(skip)]
    pub has_digit_rows: bool,
    /// The value that every cell on the edge of the board must have.
    #[serde(skip)]
    pub border: Option<i16>,
    /// The judge's output is a count and then that many numbers. Of an output beside an input, the count is kept.
    #[serde(skip)]
    pub has_counted_output: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct HeaderNumber {
    pub role: NumberRole,
    /// The letter that the problem statement uses.
    pub letter: &'static str,
    pub name: ItemName,
    /// The range that gridstep accepts, with both ends included.
    pub accepted: [u16; 2],
    /// The range that the judge promises.
    #[serde(skip)]
    pub promised: [u16; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum NumberRole {
    Rows,
    Columns,
    /// Both the rows and the columns of a square board.
    Side,
    /// A number that only the solution gives a meaning to.
    Other,
    /// The piece's cell, counted from 0, and its direction as an index into [`PIECE_DIRECTIONS`].
    PieceRow,
    PieceColumn,
    PieceDirection,
}

/// The judges number a piece's directions clockwise from up.
pub const PIECE_DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Right, Direction::Down, Direction::Left];

impl HeaderNumber {
    /// The line `r c d` that places a piece.
    pub const PIECE: &'static [Self] = &[
        Self::new(NumberRole::PieceRow, "r", ["start-row", "the starting row", "시작 행"], [0, u16::MAX]),
        Self::new(
            NumberRole::PieceColumn,
            "c",
            ["start-column", "the starting column", "시작 열"],
            [0, u16::MAX],
        ),
        Self::new(NumberRole::PieceDirection, "d", ["direction", "the direction", "방향"], [0, 3]),
    ];

    const fn new(
        role: NumberRole,
        letter: &'static str,
        [code, en, ko]: [&'static str; 3],
        range: [u16; 2],
    ) -> Self {
        Self { role, letter, name: ItemName { code, en, ko }, accepted: range, promised: range }
    }

    /// In these functions `range` is the judge's, with both ends included.
    pub const fn rows(letter: &'static str, range: [u16; 2]) -> Self {
        Self::new(NumberRole::Rows, letter, ["rows", "the number of rows", "행의 수"], range)
    }

    pub const fn columns(letter: &'static str, range: [u16; 2]) -> Self {
        Self::new(NumberRole::Columns, letter, ["columns", "the number of columns", "열의 수"], range)
    }

    pub const fn side(letter: &'static str, range: [u16; 2]) -> Self {
        Self::new(NumberRole::Side, letter, ["size", "the board size", "보드 크기"], range)
    }

    /// `names` holds the number's code in JSON errors, and its name in English and in Korean.
    pub const fn other(letter: &'static str, names: [&'static str; 3], range: [u16; 2]) -> Self {
        Self::new(NumberRole::Other, letter, names, range)
    }

    /// Accepts a wider range than the judge's. A value outside the judge's range gets a note.
    pub const fn accepting(mut self, range: [u16; 2]) -> Self {
        self.accepted = range;
        self
    }

    pub const fn item(&'static self) -> InputItem {
        InputItem(&self.name)
    }

    pub const fn judge_limit(&'static self) -> JudgeLimit {
        JudgeLimit { item: self.item(), min: self.promised[0] as u32, max: self.promised[1] as u32 }
    }
}

impl Format {
    pub const fn new(header: &'static [&'static [HeaderNumber]]) -> Self {
        Self { header, has_digit_rows: false, border: None, has_counted_output: false }
    }

    pub const fn with_digit_rows(mut self) -> Self {
        self.has_digit_rows = true;
        self
    }

    pub const fn with_border(mut self, value: i16) -> Self {
        self.border = Some(value);
        self
    }

    pub const fn with_counted_output(mut self) -> Self {
        self.has_counted_output = true;
        self
    }

    pub fn numbers(&self) -> impl Iterator<Item = &'static HeaderNumber> + use<> {
        self.header.iter().copied().flatten()
    }

    pub fn others(&self) -> impl Iterator<Item = &'static HeaderNumber> + use<> {
        self.numbers().filter(|number| number.role == NumberRole::Other)
    }

    pub fn has_piece(&self) -> bool {
        self.numbers().any(|number| number.role == NumberRole::PieceRow)
    }

    /// Returns the size nearest to `wanted` that gridstep accepts. A square board takes its rows for both sides.
    pub fn nearest_size(&self, wanted: Size) -> Size {
        self.numbers().fold(wanted, |size, &HeaderNumber { role, accepted: [min, max], .. }| match role {
            NumberRole::Rows => Size { rows: size.rows.clamp(min, max), ..size },
            NumberRole::Columns => Size { columns: size.columns.clamp(min, max), ..size },
            NumberRole::Side => size.rows.clamp(min, max).into(),
            _ => size,
        })
    }
}
