//! Smaller versions of a declared input. The shrinker drops those that break the judge's conditions.

use std::ops::Range;

use super::GridInput;
use crate::declaration::{Declaration, NumberRole};
use crate::traits::{chunks, halvings};
use crate::{Point, Size};

/// A large board has too many cells to try one by one. Its rows and columns are removed first anyway.
const MAX_CELL_CUTS: usize = 500;

pub enum Cut {
    /// Removes these rows and columns, counted from 0. One of the two ranges may be empty.
    Lines { rows: Range<usize>, columns: Range<usize> },
    /// Lowers one of [`GridInput::numbers`].
    Number { index: usize, by: i32 },
    /// Empties these of the scattered cells, counted row by row.
    Clear(Range<usize>),
    /// Halves the values of these of the scattered cells.
    Halve(Range<usize>),
}

fn scattered_cells(Declaration { format, look, .. }: &Declaration, input: &GridInput) -> Vec<Point> {
    Point::all(input.size())
        .filter(|&at| look.is_scattered(input.board[at]) && !input.is_border(format, at))
        .collect()
}

pub fn cuts(declaration: &Declaration, input: &GridInput) -> Vec<Cut> {
    let [rows, columns] = [input.size().rows, input.size().columns].map(usize::from);
    let mut cuts = Vec::new();
    for (index, &value) in input.numbers.iter().enumerate() {
        cuts.extend(halvings(value as usize).map(|by| Cut::Number { index, by: by as i32 }));
    }
    let mut lines: Vec<_> =
        chunks(rows).map(|rows| (rows, 0..0)).chain(chunks(columns).map(|columns| (0..0, columns))).collect();
    // A square board can lose a row only together with a column.
    let side = rows.min(columns);
    lines.extend(chunks(side).map(|both| (both.clone(), both)));
    if declaration.format.numbers().any(|number| number.role == NumberRole::Side) {
        lines.extend(chunks(side).map(|rows| (rows.clone(), side - rows.end..side - rows.start)));
    }
    lines.sort_by_key(|(rows, columns)| std::cmp::Reverse(rows.len().max(columns.len())));
    cuts.extend(lines.into_iter().map(|(rows, columns)| Cut::Lines { rows, columns }));
    let count = scattered_cells(declaration, input).len();
    cuts.extend(chunks(count).take(MAX_CELL_CUTS).map(Cut::Clear));
    if declaration.look.input_styles().any(|style| style.scale.is_some()) {
        cuts.extend(chunks(count).take(MAX_CELL_CUTS).map(Cut::Halve));
    }
    cuts
}

pub fn cut(declaration: &Declaration, input: &GridInput, cut: &Cut) -> Option<GridInput> {
    let mut smaller = input.clone();
    match cut {
        Cut::Lines { rows, columns } => return without_lines(declaration, input, rows, columns),
        &Cut::Number { index, by } => smaller.numbers[index] -= by,
        Cut::Clear(range) => {
            scattered_cells(declaration, input)[range.clone()]
                .iter()
                .for_each(|&at| smaller.board[at] = declaration.look.blank());
        }
        Cut::Halve(range) => {
            for &at in &scattered_cells(declaration, input)[range.clone()] {
                smaller.board[at] =
                    Some(input.board[at] / 2).filter(|&half| declaration.look.allows(half.into()))?;
            }
        }
    }
    Some(smaller)
}

fn without_lines(
    declaration @ Declaration { format, .. }: &Declaration,
    input: &GridInput,
    rows: &Range<usize>,
    columns: &Range<usize>,
) -> Option<GridInput> {
    let size = Size::new(input.size().rows - rows.len() as u16, input.size().columns - columns.len() as u16);
    let is_kept = |at: &Point| {
        !rows.contains(&usize::from(at.row - 1)) && !columns.contains(&usize::from(at.column - 1))
    };
    if format.nearest_size(size) != size || format.has_piece() && !is_kept(&input.piece.at) {
        return None;
    }
    let mut smaller = GridInput { numbers: input.numbers.clone(), ..GridInput::empty(declaration, size) };
    for (from, to) in Point::all(input.size()).filter(is_kept).zip(Point::all(size)) {
        smaller.board[to] = input.board[from];
        if format.has_piece() && from == input.piece.at {
            smaller.piece = crate::Launch { at: to, ..input.piece };
        }
    }
    Some(smaller)
}
