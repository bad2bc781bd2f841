//! One input of a problem, as its solution gets it.

use crate::declaration::{Declaration, Format, HeaderNumber, NumberRole, PIECE_DIRECTIONS};
use crate::grid::Grid;
use crate::{Direction, InputError, Launch, Point, Size, phrase};

/// The value of the ring of cells round the board, so that a solution needs no test for the edge.
pub const OUTSIDE: i16 = i16::MIN;

/// Every value is within its declared range, but the board may be unfinished: see [`Problem::check`](super::Problem::check).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GridInput {
    pub board: Grid<i16>,
    /// The header's numbers other than the size and the piece, in order.
    pub numbers: Vec<i32>,
    /// Where the piece starts. A format without a piece ignores it.
    pub piece: Launch,
}

impl GridInput {
    /// A blank board with its border, on which each of the other numbers is as small as it may be.
    pub(super) fn empty(Declaration { format, look, .. }: &Declaration, size: Size) -> Self {
        let mut board = Grid::new(size, OUTSIDE);
        board.rows_mut().for_each(|row| row.fill(look.blank()));
        let numbers = format.others().map(|number| number.accepted[0].into()).collect();
        let at = if format.has_piece() {
            Point::new(size.rows.div_ceil(2), size.columns.div_ceil(2))
        } else {
            Point::TOP_LEFT
        };
        let mut input = Self { board, numbers, piece: Launch { at, direction: Direction::Up } };
        if let Some(value) = format.border {
            edge_cells(size).for_each(|at| input.board[at] = value);
        }
        input
    }

    /// Makes an input from its header's values, which must be within their ranges. The board is left empty.
    pub(super) fn with_header(declaration: &Declaration, values: &[i32]) -> Self {
        let format = &declaration.format;
        let find = |roles: &[NumberRole]| {
            let found = format.numbers().zip(values).find(|(number, _)| roles.contains(&number.role));
            found.map(|(_, &value)| value as u16)
        };
        let side = |role| find(&[role, NumberRole::Side]).unwrap_or(1);
        let mut input =
            Self::empty(declaration, Size::new(side(NumberRole::Rows), side(NumberRole::Columns)));
        let others = format.numbers().zip(values).filter(|(number, _)| number.role == NumberRole::Other);
        input.numbers = others.map(|(_, &value)| value).collect();
        let [row, column, direction] =
            [NumberRole::PieceRow, NumberRole::PieceColumn, NumberRole::PieceDirection]
                .map(|role| find(&[role]).unwrap_or(0));
        input.piece = Launch {
            at: Point::new(row + 1, column + 1),
            direction: PIECE_DIRECTIONS[usize::from(direction)],
        };
        input
    }

    /// Returns each number of the header with its value.
    pub(super) fn header(&self, format: &Format) -> Vec<(&'static HeaderNumber, i32)> {
        let mut others = self.numbers.iter();
        let value = |number: &HeaderNumber| match number.role {
            NumberRole::Rows | NumberRole::Side => self.size().rows.into(),
            NumberRole::Columns => self.size().columns.into(),
            NumberRole::Other => others.next().copied().unwrap_or(0),
            NumberRole::PieceRow => i32::from(self.piece.at.row) - 1,
            NumberRole::PieceColumn => i32::from(self.piece.at.column) - 1,
            NumberRole::PieceDirection => (self.piece.direction as i32 + 1) % 4,
        };
        format.numbers().zip(format.numbers().map(value)).collect()
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// The cells that hold this value, row by row.
    pub fn find(&self, value: i16) -> impl Iterator<Item = Point> {
        self.board.find(value)
    }

    /// Gives every cell that holds `old` the value `new`.
    pub fn replace(&mut self, old: i16, new: i16) {
        self.board = self.board.map(|value| if value == old { new } else { value });
    }

    /// Whether a cell belongs to the format's fixed border.
    pub(super) fn is_border(&self, format: &Format, at: Point) -> bool {
        format.border.is_some() && is_on_edge(at, self.size())
    }

    pub(super) fn check_border(&self, format: &Format) -> Result<(), InputError> {
        let Some(value) = format.border else { return Ok(()) };
        edge_cells(self.size()).find(|&at| self.board[at] != value).map_or(Ok(()), |at| {
            let phrase = phrase!(
                "every cell on the edge of the board must be {value}",
                "보드의 가장자리 칸은 모두 {value}이어야 합니다."
            );
            Err(InputError::at_cell("border", at, phrase))
        })
    }
}

fn is_on_edge(at: Point, Size { rows, columns }: Size) -> bool {
    at.row == 1 || at.column == 1 || at.row == rows || at.column == columns
}

fn edge_cells(size: Size) -> impl Iterator<Item = Point> {
    Point::all(size).filter(move |&at| is_on_edge(at, size))
}

/// Returns the range of the header's next number, given the values before it. The piece must be on the board.
pub(super) fn next_range(format: &Format, number: &HeaderNumber, earlier: &[i32]) -> [i32; 2] {
    let limiting = match number.role {
        NumberRole::PieceRow => NumberRole::Rows,
        NumberRole::PieceColumn => NumberRole::Columns,
        _ => return number.accepted.map(i32::from),
    };
    let side =
        format.numbers().zip(earlier).find(|(side, _)| [limiting, NumberRole::Side].contains(&side.role));
    [0, side.map_or(0, |(_, &cells)| cells - 1)]
}
